// A game as a phone stores it.

import { isEvent, isWhole } from "./events.js";
import { cellCount, TEAMS } from "./keys.js";
import { isBoard } from "./links.js";

/** @import { GameEvent } from "./events.js" */
/** @import { Key, Side, Team } from "./keys.js" */
/**
 * @typedef {object} Timer
 * @property {number} seconds The length of a turn.
 * @property {number} turn Which turn the clock is running for.
 * @property {number} endsAt Wall-clock milliseconds, so that sleep cannot stop the clock.
 * @property {number | null} pausedAt
 */
/**
 * @typedef {object} Game
 * @property {number} version
 * @property {GameEvent[]} events
 * @property {string[] | null} words
 * @property {Side | null} side The Duet side that this phone shows.
 * @property {Team | null} team Whose words are "my words"; null follows the turn.
 * @property {number} rotation Quarter turns, clockwise.
 * @property {"substring" | "word-forms"} rules
 * @property {Timer | null} timer
 * @property {number} openedAt
 */

export const VERSION = 1;

/**
 * A sound game from whatever was stored, keeping every part that makes sense.
 * @type {(stored: any, key: Key) => Game}
 */
export function reviveGame(stored, key) {
  const { events, words, side, team, rotation, rules, timer, openedAt } =
    stored?.version === VERSION ? stored : /** @type {any} */ ({});
  const timerIsSound =
    timer && [timer.seconds, timer.turn, timer.endsAt, timer.pausedAt ?? 0].every(Number.isFinite);
  return {
    version: VERSION,
    events: Array.isArray(events) ? events.filter((e) => isEvent(e, cellCount(key.variant))) : [],
    words: isBoard(words, key) ? words : null,
    side: key.variant === "duet" && (side === "a" || side === "b") ? side : null,
    team: TEAMS.includes(team) ? team : null,
    rotation: isWhole(rotation, 0, 3) ? rotation : 0,
    rules: rules === "word-forms" ? rules : "substring",
    timer: timerIsSound ? { pausedAt: null, ...timer } : null,
    openedAt: isWhole(openedAt, 0, 8e15) ? openedAt : 0,
  };
}
