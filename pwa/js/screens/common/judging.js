import { referee } from "../../game/referee.js";
import { cardName } from "../../game/words.js";
import { loadWordForms } from "../../platform/word-forms.js";

/** @import { Settings } from "../../game/events.js" */
/** @import { Position } from "../../game/log.js" */
/** @import { Ruling } from "../../game/referee.js" */

/**
 * The words that can forbid a clue. In Duet that includes one that only one side has missed.
 * @param {Position} position
 */
export const wordsOnTable = ({ words, play }) =>
  (words ?? []).filter((word, cell) => word && !(cell in play.covered));

/**
 * The referee's ruling. Without its table it can still refuse a clue, but never calls one legal.
 * @type {(clue: string, words: string[], rules: Settings["rules"]) => Promise<Ruling>}
 */
export async function judge(clue, words, rules) {
  return referee({ clue, words: words.map(cardName), rules }, await loadWordForms());
}
