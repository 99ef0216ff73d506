// The words on a table.

import { cardForm } from "./words.js";

/** @param {string} text */
export const tidyWord = (text) =>
  text
    .normalize("NFC")
    .replace(/[\s\p{Cc}\p{Cs}]+/gu, " ")
    .trim();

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

/**
 * Each word once, as it was first spelt.
 * @param {string[]} words
 */
export function distinct(words) {
  const forms = new Set();
  return words.filter((word) => forms.size < forms.add(cardForm(word)).size);
}

/**
 * The words that stand on the table more than once.
 * @param {string[]} words
 */
export function repeats(words) {
  const forms = words.map(cardForm);
  return distinct(words.filter((word, cell) => word && forms.indexOf(forms[cell]) < cell));
}
