// This browser's storage, which may be damaged, full or switched off. The app goes on regardless.

import { toast } from "./page.js";

const PREFIX = "spymaster:";
/** @type {Map<string, string>} What could not be stored, held for as long as the page is open. */
const unsaved = new Map();

/** @param {string} name */
export function readText(name) {
  try {
    return unsaved.get(name) ?? localStorage.getItem(PREFIX + name);
  } catch {
    return null;
  }
}

/** @type {(name: string) => any} */
export function read(name) {
  try {
    return JSON.parse(readText(name) ?? "null");
  } catch {
    return null;
  }
}

/**
 * Returns whether the value will outlive the page.
 * @type {(name: string, value: unknown) => boolean}
 */
export function write(name, value) {
  const text = JSON.stringify(value);
  try {
    localStorage.setItem(PREFIX + name, text);
    unsaved.delete(name);
    return true;
  } catch {
    if (unsaved.size === 0) toast("Storage is full or off. You can play on, but do not reload.");
    unsaved.set(name, text);
    return false;
  }
}

/** @param {string} name */
export function remove(name) {
  unsaved.delete(name);
  if (readText(name) !== null) localStorage.removeItem(PREFIX + name);
}

export function storedNames() {
  const names = new Set(unsaved.keys());
  try {
    for (const name of Object.keys(localStorage)) {
      if (name.startsWith(PREFIX)) names.add(name.slice(PREFIX.length));
    }
  } catch {
    // Storage is switched off.
  }
  return [...names];
}
