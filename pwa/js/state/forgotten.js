// Whether a key has been forgotten. Every key asks this as it opens, and few are ever forgotten.

import { isWhole } from "../game/events.js";
import { LOG } from "./games.js";
import { record } from "./records.js";
import { SEAT } from "./seats.js";
import { readText } from "./storage.js";

export const lastForgetting = record("forgetting", { at: 0 }, { at: (time) => isWhole(time, 0) });

/**
 * Whether a page in the tab's history was for a game that has been forgotten since.
 * @type {(id: string, visitedAt: number) => boolean}
 */
export const isForgotten = (id, visitedAt) =>
  visitedAt <= lastForgetting.get().at && [LOG, SEAT].every((kind) => readText(kind + id) === null);
