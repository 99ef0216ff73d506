// Completion and spelling suggestions from a vocabulary that lists its commonest words first.

import { cardForm } from "./words.js";

/** @type {(typed: string, vocabulary: string[], count: number) => string[]} */
export function completions(typed, vocabulary, count) {
  const start = cardForm(typed);
  if (!start) return [];
  return vocabulary.filter((word) => cardForm(word).startsWith(start)).slice(0, count);
}

/** @type {(typed: string, vocabulary: string[], count: number) => string[]} */
export function suggestions(typed, vocabulary, count) {
  const word = cardForm(typed);
  const limit = word.length > 5 ? 2 : 1;
  return vocabulary
    .filter((known) => Math.abs(known.length - word.length) <= limit)
    .map((known) => ({ known, slips: slipsBetween(word, known.toLowerCase()) }))
    .filter(({ slips }) => slips <= limit)
    .sort((a, b) => a.slips - b.slips)
    .slice(0, count)
    .map(({ known }) => known);
}

/**
 * Letters added, dropped, changed or swapped with a neighbour.
 * @type {(a: string, b: string) => number}
 */
function slipsBetween(a, b) {
  const rows = [Array.from({ length: b.length + 1 }, (_, j) => j)];
  for (let i = 1; i <= a.length; i++) {
    const [above, row] = [rows[i - 1], [i]];
    for (let j = 1; j <= b.length; j++) {
      row[j] = Math.min(above[j] + 1, row[j - 1] + 1, above[j - 1] + Number(a[i - 1] !== b[j - 1]));
      const isSwap = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      if (isSwap) row[j] = Math.min(row[j], rows[i - 2][j - 2] + 1);
    }
    rows.push(row);
  }
  return rows[a.length][b.length];
}
