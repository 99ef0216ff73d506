// Where each cell lies for whoever is looking at the table.

import { cellCount, VARIANTS } from "./keys.js";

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
