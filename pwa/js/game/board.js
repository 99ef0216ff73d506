// The words on a table.

import { cardForm } from "./words.js";

/** @type {(one: string[], other: string[]) => boolean} */
export const sameWords = (one, other) => one.join("\n") === other.join("\n");

/**
 * Whether these words are another game's, and not the old ones corrected or turned round: most of
 * them are new.
 * @type {(old: string[], words: string[]) => boolean}
 */
export function isAnotherBoard(old, words) {
  const known = new Set(old.filter(Boolean).map(cardForm));
  const given = words.filter(Boolean);
  const kept = given.filter((word) => known.has(cardForm(word)));
  return kept.length < Math.min(known.size, given.length) / 2;
}
