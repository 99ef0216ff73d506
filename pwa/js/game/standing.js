// How a game stands, in words and counts. It uses only what the whole table knows, never the key.

import { isCooperative, TEAMS } from "./keys.js";
import { t } from "./messages.js";
import { clueText, giverName, guessCount, outcomeName, outcomeReason } from "./names.js";
import { cardsLeft, guessesLeft, OTHER, openTurn, ownRole } from "./turns.js";

/** @import { Giver } from "./events.js" */
/** @import { Role } from "./keys.js" */
/** @import { Position } from "./log.js" */
/** @typedef {{ role: Role, label: string, count: number, isOnTurn?: boolean }} Count */
/** @typedef {{ headline: string, detail: string, tint: Role }} Standing */

/** @type {(position: Position) => Count[]} */
export function counts({ setup, play, settings }) {
  if (!isCooperative(setup)) {
    return TEAMS.map((role) => ({
      role,
      label: giverName(role),
      count: cardsLeft(setup, play, role),
      isOnTurn: role === play.giver && !play.outcome,
    }));
  }
  /** @type {Count[]} */
  const shown = [
    { role: "agent", label: t("Agents"), count: cardsLeft(setup, play, "agent") },
    { role: "civilian", label: t("Turns"), count: play.turnsLeft },
    { role: "civilian", label: t("Mistakes"), count: play.mistakesLeft },
  ];
  return settings.mistakes < settings.turns ? shown : shown.slice(0, 2);
}

/** @param {Giver} giver */
const turnName = (giver) =>
  ({ red: t("Red's turn"), blue: t("Blue's turn"), a: t("Side A's clue"), b: t("Side B's clue") })[
    giver
  ];

/** @type {(position: Position, giver: Giver) => Standing} */
export function standing({ setup, play }, giver) {
  const { outcome } = play;
  if (outcome) {
    const { winner } = outcome;
    const tint = winner === "both" ? "agent" : winner ? ownRole(winner) : "assassin";
    return { headline: outcomeName(outcome), detail: outcomeReason(outcome), tint };
  }
  if (play.turnsLeft === 0) {
    const detail = t("{side} guesses. Any miss loses.", { side: giverName(OTHER[giver]) });
    return { headline: t("Sudden death"), detail, tint: "assassin" };
  }
  const [turn, tint] = [openTurn(play), ownRole(giver)];
  if (!turn?.clue) {
    const detail = play.mayCover ? t("First cover one of your own words, for free.") : "";
    return { headline: turnName(giver), detail, tint };
  }
  const left = guessesLeft(setup, turn);
  const detail = [turnName(giver), ...(left < Infinity ? [guessCount(left)] : [])].join(" · ");
  return { headline: clueText(turn.clue), detail, tint };
}

/**
 * What Duet's guesses have shown of a card that is still on the table.
 * @type {(position: Position, cell: number) => string}
 */
export function missNote({ play: { covered, missed } }, cell) {
  if (cell in covered) return "";
  return missed.a.includes(cell) ? t("not A") : missed.b.includes(cell) ? t("not B") : "";
}
