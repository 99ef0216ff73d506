import { read, write } from "./storage.js";

const VERSION = 1;

/** @type {(test: (item: any) => boolean, length?: number) => (value: unknown) => boolean} */
export const listOf = (test, length) => (value) =>
  Array.isArray(value) && value.every(test) && value.length === (length ?? value.length);

/** @type {(...choices: unknown[]) => (value: unknown) => boolean} */
export const oneOf =
  (...choices) =>
  (value) =>
    choices.includes(value);

/** @param {unknown} value */
export const isText = (value) => typeof value === "string";

/**
 * A screen's state, kept across reloads. A stored field that fails its test takes its default.
 * @template {object} State
 * @param {string} name
 * @param {State} defaults
 * @param {{ [Field in keyof State]: (value: any) => boolean }} tests
 */
export function remembered(name, defaults, tests) {
  const state = { ...defaults };
  function reload() {
    const stored = read(name);
    for (const field in defaults) {
      if (stored?.version === VERSION && tests[field](stored[field])) state[field] = stored[field];
    }
  }
  reload();
  /** @param {Partial<State>} change */
  const save = (change) => write(name, { version: VERSION, ...Object.assign(state, change) });
  return { state, save, reload };
}
