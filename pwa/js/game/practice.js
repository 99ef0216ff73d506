// A game for one: find, or get across, the starting team's words in as few clues as you can.

import { t, tn } from "./messages.js";
import { keyAt, seededNumber } from "./seeds.js";

/** @import { Role } from "./keys.js" */
/** @import { Position } from "./log.js" */
/** @import { Standing } from "./standing.js" */
/**
 * @typedef {object} Round
 * @property {"guess" | "give"} mode
 * @property {string} lexicon
 * @property {string} board Any text names a board. A date names that day's.
 */

/** @type {Partial<Record<Role, string>>} */
const SQUARES = { red: "🟥", blue: "🟦", civilian: "⬜", assassin: "⬛" };

/** @param {Date} date The player's own calendar decides, so the board changes at their midnight. */
export const dailyBoard = (date) =>
  [date.getFullYear(), date.getMonth() + 1, date.getDate()]
    .map((part) => `${part}`.padStart(2, "0"))
    .join("-");

/**
 * Each mode has boards of its own, since giving clues shows the key.
 * @param {Round} round
 */
const seedOf = ({ mode, lexicon, board }) => `practice/${mode}/${lexicon}/${board}`;

/** @param {Round} round */
export const roundKey = (round) => keyAt(seedOf(round), "classic", 1);

/** @type {(round: Round, list: string[]) => string[]} */
export function roundWords(round, list) {
  const left = [...list];
  return roundKey(round).roles.a.map((_, cell) => {
    const at = seededNumber(seedOf(round), "words", cell) % BigInt(left.length);
    return left.splice(Number(at), 1)[0];
  });
}

/** @type {(position: Position, par: number | null) => Standing} Once the game is over. */
export function result({ setup, play }, par) {
  if (play.outcome?.winner !== setup.starts) {
    const detail =
      play.outcome?.reason === "assassin"
        ? t("That was the assassin.")
        : t("That was the other team's last word.");
    return { headline: t("Mission failed"), detail, tint: "assassin" };
  }
  const count = play.turns.length;
  const headline = tn("Done in {count} clue", "Done in {count} clues", count);
  return { headline, detail: par ? againstPar(count - par) : "", tint: setup.starts ?? "agent" };
}

/** @param {number} over */
function againstPar(over) {
  if (over === 0) return t("On par");
  return over > 0
    ? tn("{count} over par", "{count} over par", over)
    : tn("{count} under par", "{count} under par", -over);
}

/**
 * A row of squares for each turn. It names no word, so it spoils the board for nobody.
 * @param {Position} position
 */
export const squares = ({ play }) =>
  play.turns.map(({ guesses }) => guesses.map(({ role }) => SQUARES[role]).join(""));
