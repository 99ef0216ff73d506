// What the advisor remembers: how it is to choose, and a board that was coloured by hand. It never
// holds a copy of a game.

import { isBoard } from "../game/events.js";
import { cellCount, ROLES, VARIANTS, variantOfSize } from "../game/keys.js";
import { isFlag, isText, listOf, oneOf, record } from "./records.js";
import { read } from "./storage.js";

/** @import { Role } from "../game/keys.js" */
/** @import { Outlook } from "../game/outlook.js" */
/**
 * @typedef {object} Choices
 * @property {"cautious" | "normal" | "bold"} caution
 * @property {"auto" | "general" | "programmers" | "children"} audience
 * @property {boolean} names
 * @property {string} strategy
 * @property {string} lexicon An imported one, or else whichever knows the board.
 * @property {[string, string][]} standIns Unknown words, each with the word to read in its place.
 * @property {string} trial The clue being tested.
 * @property {string} trialNumber
 */
/**
 * @typedef {Omit<Outlook, "columns"> & {
 *   doubtful: boolean[],
 *   step: "words" | "colours" | "clues",
 *   rules: "substring" | "word-forms",
 * }} Sketch
 */

/** @type {Choices} */
export const USUAL_CHOICES = {
  caution: "normal",
  audience: "auto",
  names: true,
  strategy: "expected",
  lexicon: "",
  standIns: [],
  trial: "",
  trialNumber: "2",
};

/** @type {(words: string[]) => Omit<Sketch, "step" | "rules">} */
export const uncoloured = (words) => ({
  words,
  doubtful: words.map(() => false),
  colours: words.map(() => /** @type {Role} */ ("civilian")),
  covered: words.map(() => false),
  team: "red",
  used: [],
});

/** @type {Sketch} */
const EMPTY = {
  ...uncoloured(Array(cellCount("classic")).fill("")),
  step: "words",
  rules: "substring",
};

const stored = record(
  "advisor",
  { ...USUAL_CHOICES, ...EMPTY },
  {
    caution: oneOf("cautious", "normal", "bold"),
    audience: oneOf("auto", "general", "programmers", "children"),
    names: isFlag,
    strategy: oneOf("expected", "coherence"),
    lexicon: isText,
    standIns: listOf(listOf(isText, 2)),
    trial: isText,
    trialNumber: oneOf(..."0123456789", "unlimited"),
    words: (words) => !!variantOfSize(words?.length) && isBoard(words, words.length),
    doubtful: listOf(isFlag),
    colours: listOf(oneOf(...ROLES)),
    covered: listOf(isFlag),
    team: oneOf("red", "blue", "agent"),
    used: listOf(isText),
    step: oneOf("words", "colours", "clues"),
    rules: oneOf("substring", "word-forms"),
  },
);

/** @returns {Choices} */
export const loadChoices = () => stored.get();

/** @returns {Sketch & Outlook} */
export function loadSketch() {
  const { words, doubtful, colours, covered, team, used, step, rules } = stored.get();
  const isIntact = [doubtful, colours, covered].every(({ length }) => length === words.length);
  // The first release copied games into this record. Such a copy is stale, and its game has the truth.
  const sketch = read("advisor")?.game
    ? EMPTY
    : { words, doubtful, colours, covered, team, used, step, ...(!isIntact && uncoloured(words)) };
  const { columns } = VARIANTS[variantOfSize(sketch.words.length) ?? "classic"];
  return { ...sketch, rules, columns };
}

/** @param {Partial<Choices & Sketch>} change */
export function changeAdvisor(change) {
  const { columns: _, ...sketch } = loadSketch();
  stored.set({ ...sketch, ...change });
}
