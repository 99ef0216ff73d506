// Entering and correcting a table's words. A plain key needs none of this, and so does not load it.

import { VARIANTS } from "./keys.js";
import { cellsFrom, turned } from "./layout.js";
import { layWords } from "./moves.js";
import { cardForm } from "./words.js";

/** @import { Happening } from "./events.js" */
/** @import { Variant } from "./keys.js" */
/** @import { Position } from "./log.js" */

/** @param {string} text */
export const tidyWord = (text) =>
  text
    .normalize("NFC")
    .replace(/[\s\p{Cc}\p{Cs}]+/gu, " ")
    .trim();

/**
 * Each word once, as it was first spelt.
 * @param {string[]} words
 */
export function distinct(words) {
  const forms = new Set();
  return words.filter((word) => {
    const form = cardForm(word);
    return !forms.has(form) && forms.add(form);
  });
}

/**
 * The words that stand on the table more than once.
 * @param {string[]} words
 */
export function repeats(words) {
  const forms = words.map(cardForm);
  return distinct(words.filter((word, cell) => word && forms.indexOf(forms[cell]) < cell));
}

/**
 * Apply an edit that began from `before`. Cards that it left alone keep what they say now, which
 * another device may have changed meanwhile.
 * @type {(position: Position, before: string[], after: string[]) => Happening[]}
 */
export function editWords(position, before, after) {
  const words = after.map((word, cell) =>
    word === before[cell] ? (position.words?.[cell] ?? "") : word,
  );
  return layWords(position, words.some(Boolean) ? words : null);
}

/**
 * The cells in reading order as a player sees the table, with the key turned to match their seat.
 * @type {(variant: Variant, seat: { isAcross: boolean, rotation: number }) => { cells: number[], columns: number }}
 */
export function seatView(variant, { isAcross, rotation }) {
  const cells = cellsFrom(variant, isAcross);
  const { order, columns } = turned(cells.length, rotation, VARIANTS[variant].columns);
  return { cells: order.map((place) => cells[place]), columns };
}

/**
 * A square grid turned a quarter clockwise; any other turned by half, so that it keeps its shape.
 * @type {<T>(cells: T[], columns: number) => T[]}
 */
export const rotated = (cells, columns) =>
  turned(cells.length, cells.length === columns ** 2 ? 1 : 2, columns).order.map((at) => cells[at]);

/**
 * Which way round `words` agrees best with `known`. `order` is the cell of `words` that then lies
 * at each place, and `matches` counts the words that agree.
 * @type {(words: string[], known: string[], columns: number) => { order: number[], matches: number }}
 */
export function bestTurn(words, known, columns) {
  const orders = [[...words.keys()]];
  while (orders.length < 4) orders.push(rotated(orders[orders.length - 1], columns));
  /** @type {(from: number, at: number) => boolean} */
  const agrees = (from, at) => words[from] !== "" && cardForm(words[from]) === cardForm(known[at]);
  const turns = orders.map((order) => ({ order, matches: order.filter(agrees).length }));
  return turns.sort((a, b) => b.matches - a.matches)[0];
}
