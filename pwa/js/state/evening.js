// The games on this device, taken together: the recent ones, and the evening's score.

import { isWhole } from "../game/events.js";
import { isCooperative } from "../game/keys.js";
import { act, loadGame } from "./games.js";
import { record } from "./records.js";
import { loadSeat, SEAT } from "./seats.js";
import { storedNames } from "./storage.js";

/** @import { Score } from "../game/events.js" */
/** @import { Game } from "./games.js" */
/** @import { Seat } from "./seats.js" */

// Longer than any game or meal, and shorter than a night's sleep.
const LONGEST_BREAK_MS = 5 * 3600 * 1000;
/** @type {Score} */
const NO_SCORE = { red: 0, blue: 0, won: 0, lost: 0 };

const evening = record("evening", { beganAt: 0 }, { beganAt: (time) => isWhole(time, 0) });

/** @returns {{ id: string, seat: Seat }[]} The latest first. */
export const seatsTaken = () =>
  storedNames()
    .filter((name) => /^seat:(~[\w-]+|[0-9A-Z-]+)$/.test(name))
    .map((name) => name.slice(SEAT.length))
    .map((id) => ({ id, seat: loadSeat(id) }))
    .sort((a, b) => b.seat.openedAt - a.seat.openedAt);

/** @type {(score: Score, game: Game) => Score} */
function withResult(score, { setup, play: { outcome } }) {
  if (!outcome) return score;
  const { winner } = outcome;
  if (winner === "red" || winner === "blue") return { ...score, [winner]: score[winner] + 1 };
  if (!isCooperative(setup)) return score;
  return winner ? { ...score, won: score.won + 1 } : { ...score, lost: score.lost + 1 };
}

/**
 * The score is counted from the games' logs each time, so undoing a win takes its point back.
 * @type {(except?: string) => Score}
 */
export function scoreOnThisDevice(except) {
  const { beganAt } = evening.get();
  let [score, next] = [NO_SCORE, Date.now()];
  for (const { id, seat } of seatsTaken()) {
    if (seat.openedAt < beganAt || next - seat.openedAt > LONGEST_BREAK_MS) break;
    if (id !== except && !seat.isPractice) score = withResult(score, loadGame(id));
    next = seat.openedAt;
  }
  return score;
}

/**
 * In a room the host keeps the score, since other devices may have missed games.
 * @param {Game} game
 */
export function eveningScore(game) {
  const isGuest = game.room && game.room.place !== "host";
  return withResult((isGuest && game.earlierScore) || scoreOnThisDevice(game.id), game);
}

/** @param {string} id The game that the new score begins with. */
export function resetScore(id) {
  evening.set({ beganAt: loadSeat(id).openedAt });
  act(id, ({ room }) => (room ? [{ type: "score", score: NO_SCORE }] : []));
}
