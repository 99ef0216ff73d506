// Where each cell lies for whoever is looking at the table.

import { cellCount } from "./keys.js";

/** @import { Variant } from "./keys.js" */

/**
 * @type {(place: number, columns: number) => string} `place` is a position in reading order.
 */
export const coordinate = (place, columns) =>
  String.fromCharCode(65 + (place % columns)) + (Math.floor(place / columns) + 1);

/**
 * The cells in reading order, from side A's seat or from across the table.
 * @type {(variant: Variant, isAcross: boolean) => number[]}
 */
export function cellsFrom(variant, isAcross) {
  const cells = [...Array(cellCount(variant)).keys()];
  return isAcross ? cells.reverse() : cells;
}

/**
 * A grid's positions in the order they are read after some quarter turns clockwise.
 * @type {(size: number, turns: number, columns: number) => { order: number[], columns: number }}
 */
export function turned(size, turns, columns) {
  if (turns === 0) return { order: [...Array(size).keys()], columns };
  const { order, columns: width } = turned(size, turns - 1, columns);
  const height = size / width;
  const from = order.map((_, at) => (height - 1 - (at % height)) * width + Math.floor(at / height));
  return { order: from.map((at) => order[at]), columns: height };
}
