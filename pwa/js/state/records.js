// Small stored records: a seat, a draft, a screen's choices. They are read afresh at every use, so
// no screen holds a copy that can go stale.

import { read, remove, write } from "./storage.js";

/** @typedef {(value: any) => boolean} Test */

/** @type {(test: Test, length?: number) => Test} */
export const listOf = (test, length) => (value) =>
  Array.isArray(value) && value.every(test) && value.length === (length ?? value.length);

/** @type {(...choices: unknown[]) => Test} */
export const oneOf =
  (...choices) =>
  (value) =>
    choices.includes(value);

/** @type {Test} */
export const isText = (value) => typeof value === "string";
export const isFlag = oneOf(true, false);

/**
 * A stored field that fails its test takes its default, so a record can gain fields between releases.
 * @template {object} Fields
 * @param {string} name
 * @param {Fields} defaults
 * @param {{ [Field in keyof Fields]: Test }} tests
 */
export function record(name, defaults, tests) {
  function get() {
    const [stored, fields] = [read(name), { ...defaults }];
    for (const field in defaults) {
      if (stored?.version === 1 && tests[field](stored[field])) fields[field] = stored[field];
    }
    return fields;
  }
  return {
    get,
    /** @param {Partial<Fields>} change */
    set: (change) => write(name, { version: 1, ...get(), ...change }),
    clear: () => remove(name),
  };
}
