// Words that the advisor does not know. It cannot steer clear of them, so it says so.

import { tidyWord } from "../../game/board.js";
import { MAX_WORD_LENGTH } from "../../game/links.js";
import { suggestions } from "../../game/spelling.js";
import { button, fill, h } from "../dom.js";
import { form, submit, textInput } from "../forms.js";
import { counted } from "../plural.js";
import { vocabulary } from "./engine.js";
import { correctWord } from "./game.js";
import { colourOf, openWords } from "./position.js";

/** @import { Position } from "./position.js" */
/** @import { State } from "./state.js" */

const SUGGESTIONS = 3;
const NOTES_SHOWN = 4;
/** @type {Map<string, string>} Stand-ins being typed, which new advice must not wipe. */
const typed = new Map();

/** @type {(position: Position, word: string) => boolean} */
const isAssassin = (position, word) => colourOf(position, word) === "assassin";

/** @type {(position: Position, word: string) => string} */
export const unknownText = (position, word) =>
  isAssassin(position, word)
    ? `The advisor does not know the assassin, “${word}”, so any clue may point at it.`
    : `The advisor does not know “${word}”.`;

/** @type {(state: State, unknown: string[], change: (next: Partial<State>) => unknown) => HTMLElement[]} */
export function unknownNotes(state, unknown, change) {
  const words = openWords(state).filter((word) => unknown.includes(word));
  words.sort((a, b) => Number(isAssassin(state, b)) - Number(isAssassin(state, a)));
  const known = words.length > 0 ? vocabulary(state.lexicon).catch(() => []) : Promise.resolve([]);

  /** @param {string} word */
  function note(word) {
    const others = state.standIns.filter(([each]) => each !== word);
    const tried = state.standIns.find(([each]) => each === word)?.[1];
    const standIn = textInput({
      "aria-label": `Stand-in for ${word}`,
      placeholder: "A word like it",
      maxlength: MAX_WORD_LENGTH,
      value: typed.get(word) ?? tried,
      oninput: ({ target }) => typed.set(word, target.value),
      required: true,
    });
    const use = () => change({ standIns: [...others, [word, tidyWord(standIn.value)]] });
    /** @param {string} fix */
    const correct = (fix) => {
      correctWord(state, word, fix);
      change({ words: state.words.map((w) => (w === word ? fix : w)) });
    };
    const fixes = h("div", { class: "row" });
    known.then((list) => {
      const close = suggestions(word, list, SUGGESTIONS);
      if (close.length === 0) fixes.remove();
      fill(fixes, "Did you mean", ...close.map((fix) => button(fix, () => correct(fix))));
    });
    const isGrave = isAssassin(state, word);
    return h(
      "div",
      { class: `notice stack ${isGrave ? "error" : "warning"}`, role: isGrave && "alert" },
      h(isGrave ? "strong" : "p", {}, unknownText(state, word)),
      tried && h("p", {}, `It does not know “${tried}” either.`),
      fixes,
      form(use, h("div", { class: "inline" }, standIn, submit("Stand in", false))),
    );
  }

  const rest = words.slice(NOTES_SHOWN);
  const more = h("p", { class: "notice warning" }, `Also unknown: ${rest.join(", ")}.`);
  return [...words.slice(0, NOTES_SHOWN).map(note), ...(rest.length > 0 ? [more] : [])];
}

/**
 * Uncovered cards with no word are unknown too, and so is an assassin that was never coloured.
 * @param {Position} position
 */
export function blankNotes({ words, colours, covered }) {
  const blank = colours.filter((_, cell) => !words[cell] && !covered[cell]);
  const grave = blank.includes("assassin")
    ? "The assassin's card has no word, so any clue may point at it."
    : !colours.includes("assassin") && "No card is coloured as the assassin, so no clue avoids it.";
  const count = `${counted(blank.length, "card")} with no word: taken as covered.`;
  return [
    grave && h("p", { class: "notice error", role: "alert" }, h("strong", {}, grave)),
    blank.some((colour) => colour !== "assassin") && h("p", { class: "notice warning" }, count),
  ];
}
