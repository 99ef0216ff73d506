// A game is a list of events. These shapes are a stored format: add to them, never change them.

/** @import { Side, Team } from "./keys.js" */
/** @typedef {Team | Side} Giver Who gives a clue: a team, or in Duet a side. */
/**
 * Cells count row by row from 0, in Duet from side A's seat.
 * @typedef {{ type: "mark" | "unmark", cell: number }
 *   | { type: "track", turns: number }
 *   | { type: "clue", giver: Giver, word: string, number: number | "unlimited" }
 *   | { type: "guess", cell: number, giver?: Giver }
 *   | { type: "pass" | "forfeit" }} GameEvent
 */

export const MAX_CLUE_NUMBER = 9;

/** @type {(value: unknown, low: number, high: number) => boolean} */
export const isWhole = (value, low, high) =>
  Number.isInteger(value) && low <= Number(value) && Number(value) <= high;

/**
 * @param {any} event
 * @param {number} cells
 * @returns {event is GameEvent}
 */
export function isEvent(event, cells) {
  switch (event?.type) {
    case "mark":
    case "unmark":
    case "guess":
      return isWhole(event.cell, 0, cells - 1);
    case "track":
      return isWhole(event.turns, 9, 11);
    case "clue":
      return (
        typeof event.word === "string" &&
        (event.number === "unlimited" || isWhole(event.number, 0, MAX_CLUE_NUMBER))
      );
    default:
      return event?.type === "pass" || event?.type === "forfeit";
  }
}

/**
 * The cells marked by hand, before any turns were tracked.
 * @param {GameEvent[]} events
 */
export function marks(events) {
  /** @type {Set<number>} */
  const marked = new Set();
  for (const event of events) {
    if (event.type === "track") break;
    if (event.type === "mark") marked.add(event.cell);
    if (event.type === "unmark") marked.delete(event.cell);
  }
  return marked;
}

/** @param {GameEvent[]} events */
export const isTracked = (events) => events.some((event) => event.type === "track");
