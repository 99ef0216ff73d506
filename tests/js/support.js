import { readFileSync } from "node:fs";
import fc from "fast-check";
import { keyCount, keyNumbered, VARIANT_IDS } from "../../pwa/js/game/keys.js";

fc.configureGlobal({ seed: 25, numRuns: 200 });

export const cases = (name) =>
  JSON.parse(readFileSync(new URL(`../cases/${name}.json`, import.meta.url), "utf8"));

export const keyOf = (variant) =>
  fc.bigInt(0n, keyCount(variant) - 1n).map((number) => keyNumbered(variant, number));

export const anyKey = fc.oneof(...VARIANT_IDS.map(keyOf));

export const holds = (...args) => fc.assert(fc.property(...args));

export const cellsOf = (key, role, side = "a") =>
  key.roles[side].flatMap((each, cell) => (each === role ? [cell] : []));

/** What the app needs of localStorage. Its items are its own properties, as in a browser. */
class Storage {
  getItem(name) {
    return this[name] ?? null;
  }
  setItem(name, text) {
    this[name] = text;
  }
  removeItem(name) {
    delete this[name];
  }
}

/** A device's storage. The app's modules work on the device that was last passed to `use`. */
export const newDevice = (items = {}) => use(Object.assign(new Storage(), items));

export function use(device) {
  Object.defineProperty(globalThis, "localStorage", { value: device, configurable: true });
  return device;
}
