// Forgetting a key, so that nothing on this device brings it back: not even the Back button.

import { lastForgetting } from "./forgotten.js";
import { SEAT } from "./seats.js";
import { inThisTab, readText, remove, storedNames } from "./storage.js";

/**
 * Remove everything that names the game or holds its code.
 * @param {string} id
 */
export function forget(id) {
  for (const name of storedNames()) {
    if (name.includes(id) || readText(name)?.includes(id)) remove(name);
  }
  inThisTab.write(SEAT + id, "");
  lastForgetting.set({ at: Date.now() });
}
