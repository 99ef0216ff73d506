// How turns read on screen.

import { capital } from "../dom.js";

/** @import { Giver } from "../../game/events.js" */
/** @import { Outcome, Turn } from "../../game/turns.js" */

/** @param {Giver} giver */
export const giverName = (giver) =>
  giver === "a" || giver === "b" ? `Side ${giver.toUpperCase()}` : capital(giver);

/** @param {Pick<Turn, "word" | "number">} clue */
export const clueText = ({ word, number }) =>
  // The isolates keep a right-to-left word from drawing the number to its other side.
  word ? `\u2068${word}\u2069 ${number}` : `Clue for ${number}`;

/** @param {Outcome} outcome */
export function outcomeText({ winner, reason }) {
  if (winner === "both") return "You win! All 15 agents are found.";
  if (winner === null) {
    return reason === "assassin" ? "You lose: that was an assassin." : "You lose on that miss.";
  }
  const how = reason === "assassin" ? "The other team met the assassin." : "Every word is found.";
  return `${giverName(winner)} wins! ${how}`;
}
