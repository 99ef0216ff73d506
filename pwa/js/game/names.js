// What the game's things are called. Each is a function, since the language is chosen after loading.

import { t, tn } from "./messages.js";

/** @import { Clue, Giver } from "./events.js" */
/** @import { Role, Variant } from "./keys.js" */
/** @import { Outcome } from "./turns.js" */

/** @param {Variant} variant */
export const variantName = (variant) =>
  ({ classic: t("Classic"), pictures: t("Pictures"), duet: t("Duet"), family: t("Family") })[
    variant
  ];

/** @param {Giver} giver */
export const giverName = (giver) =>
  ({ red: t("Red"), blue: t("Blue"), a: t("Side A"), b: t("Side B") })[giver];

/** @param {Role} role */
export const roleName = (role) =>
  ({
    red: t("red"),
    blue: t("blue"),
    agent: t("agent"),
    civilian: t("civilian"),
    assassin: t("assassin"),
  })[role];

/**
 * What a key's top edge says.
 * @param {Giver} starter The starting team, or in Duet the side shown.
 */
export const keyHeading = (starter) =>
  ({ red: t("Red starts"), blue: t("Blue starts"), a: t("Side A"), b: t("Side B") })[starter];

/** @param {Clue} clue */
export function clueText({ word, number }) {
  const count = number === "unlimited" ? "∞" : number;
  // The isolates keep a right-to-left word from drawing the number to its other side.
  return word ? `\u2068${word}\u2069 ${count}` : t("Clue for {number}", { number: count });
}

/** @param {Outcome} outcome */
export function outcomeName({ winner }) {
  if (winner === "red") return t("Red wins");
  if (winner === "blue") return t("Blue wins");
  return winner ? t("Mission complete") : t("Mission failed");
}

/** @param {Outcome} outcome */
export const outcomeReason = ({ reason }) =>
  ({
    found: t("Every agent is found."),
    assassin: t("That was the assassin."),
    miss: t("A miss in sudden death."),
    turns: t("Out of turns."),
  })[reason];

/** @param {number} count */
export const guessCount = (count) => tn("{count} guess left", "{count} guesses left", count);
