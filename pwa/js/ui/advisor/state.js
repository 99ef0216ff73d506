// Everything on the advisor's screen, kept across reloads.

import { cellCount } from "../../game/keys.js";
import { isBoard } from "../../game/links.js";
import { isText, listOf, oneOf, remembered } from "../remembered.js";
import { BUILT_IN } from "./engine.js";
import { questionOf } from "./position.js";

/** @import { Position } from "./position.js" */
/**
 * @typedef {object} Choices
 * @property {boolean[]} doubtful
 * @property {"words" | "colours" | "clues"} step
 * @property {[string, string][]} standIns Unknown words, each with the word to read in its place.
 * @property {string} trial The clue being tested.
 * @property {string} trialNumber
 * @property {string} game The code of the game that the board came from, if any.
 * @property {"cautious" | "normal" | "bold"} caution
 * @property {boolean} names
 * @property {"substring" | "word-forms"} rules
 * @property {string} strategy
 * @property {string} lexicon
 */
/** @typedef {Position & Choices} State */
/** @typedef {ReturnType<typeof openState>} Store */

export const SIZE = cellCount("classic");
const isFlag = oneOf(true, false);

/** What a new set of words starts with. */
export const freshTable = () => ({
  doubtful: Array(SIZE).fill(false),
  colours: Array(SIZE).fill("civilian"),
  covered: Array(SIZE).fill(false),
  used: /** @type {string[]} */ ([]),
  trial: "",
  game: "",
});

export function openState() {
  /** @type {State} */
  const defaults = {
    ...freshTable(),
    words: Array(SIZE).fill(""),
    team: "red",
    step: "words",
    standIns: [],
    trialNumber: "2",
    caution: "normal",
    names: false,
    rules: "substring",
    strategy: "expected",
    lexicon: BUILT_IN,
  };
  return remembered("advisor", defaults, {
    words: (words) => isBoard(words) && words.length === SIZE,
    doubtful: listOf(isFlag, SIZE),
    colours: listOf(oneOf("red", "blue", "agent", "civilian", "assassin"), SIZE),
    covered: listOf(isFlag, SIZE),
    team: oneOf("red", "blue", "agent"),
    used: listOf(isText),
    step: oneOf("words", "colours", "clues"),
    standIns: listOf(listOf(isText, 2)),
    trial: isText,
    trialNumber: oneOf(..."123456789"),
    game: isText,
    caution: oneOf("cautious", "normal", "bold"),
    names: isFlag,
    rules: oneOf("substring", "word-forms"),
    strategy: oneOf("expected", "coherence"),
    lexicon: isText,
  });
}

/** @param {State} state */
export function questionFrom(state) {
  const { words, standIns, caution, names, strategy, lexicon } = state;
  const stand_ins = Object.fromEntries(standIns.filter(([word]) => words.includes(word)));
  return { ...questionOf(state), stand_ins, caution, names, strategy, lexicon };
}
