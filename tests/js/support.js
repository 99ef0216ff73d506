import { readFileSync } from "node:fs";
import fc from "fast-check";
import { keyCount, keyNumbered } from "../../pwa/js/game/keys.js";

fc.configureGlobal({ seed: 25, numRuns: 200 });

export const cases = (name) =>
  JSON.parse(readFileSync(new URL(`../cases/${name}.json`, import.meta.url), "utf8"));

export const keyOf = (variant) =>
  fc.bigInt(0n, keyCount(variant) - 1n).map((number) => keyNumbered(variant, number));

export const anyKey = fc.oneof(keyOf("classic"), keyOf("pictures"), keyOf("duet"));

export const holds = (...args) => fc.assert(fc.property(...args));
