// Forgetting a key, so that nothing on this device brings it back: not even the Back button.

import { isWhole } from "../game/events.js";
import { LOG } from "./games.js";
import { record } from "./records.js";
import { SEAT } from "./seats.js";
import { inThisTab, readText, remove, storedNames } from "./storage.js";

const last = record("forgetting", { at: 0 }, { at: (time) => isWhole(time, 0) });

/**
 * Remove everything that names the game or holds its code.
 * @param {string} id
 */
export function forget(id) {
  for (const name of storedNames()) {
    if (name.includes(id) || readText(name)?.includes(id)) remove(name);
  }
  inThisTab.write(SEAT + id, "");
  last.set({ at: Date.now() });
}

/**
 * Whether a page in the tab's history was for a game that has been forgotten since.
 * @type {(id: string, visitedAt: number) => boolean}
 */
export const isForgotten = (id, visitedAt) =>
  visitedAt <= last.get().at && [LOG, SEAT].every((kind) => readText(kind + id) === null);
