// Entering the table's words. A phone's cards are too small to type in, so one box serves them all.

import {
  cardForm,
  distinct,
  repeats,
  rotated,
  sameWords,
  splitBoard,
  tidyWord,
} from "../../game/board.js";
import { COLUMNS, coordinate } from "../../game/keys.js";
import { MAX_WORD_LENGTH } from "../../game/links.js";
import { completions } from "../../game/spelling.js";
import { button, fill, h, icon } from "../dom.js";
import { submit, textInput } from "../forms.js";
import { createGrid } from "../grid.js";
import { loadStyles } from "../lazy.js";
import { counted } from "../plural.js";
import { wordLabel } from "../word.js";
import { builtInWords, openDeal } from "./lists.js";
import { openPaste } from "./paste.js";
import { photoButton } from "./photo.js";

/**
 * @typedef {object} Draft
 * @property {string[]} words
 * @property {boolean[]} doubtful Read from a photo, and not yet looked at.
 */
/** @typedef {"type" | "rotate" | "replace" | "undo"} Edit */
/**
 * @typedef {object} Options
 * @property {Draft} draft
 * @property {(draft: Draft, edit: Edit) => unknown} onChange
 * @property {number} [columns]
 * @property {Promise<string[]>} [vocabulary] More words to complete from.
 */

const COMPLETIONS = 4;

loadStyles("css/words.css", "css/board.css");

/** @type {(words: string[]) => Draft} */
export const draftOf = (words) => ({ words, doubtful: words.map(() => false) });

/** @type {(name: string, label: string, onclick: () => unknown) => HTMLElement} */
const tool = (name, label, onclick) =>
  button([icon(name), label], onclick, { class: "quiet", "data-repeats": name === "rotate" });

/** @param {Options} options */
export function createEditor({ draft, onChange, columns = COLUMNS, vocabulary }) {
  const size = draft.words.length;
  let selected = Math.max(0, draft.words.indexOf(""));
  /** @type {Draft | null} What a deal, paste, photo or clearing replaced. */
  let previous = null;
  /** @type {string[]} */
  let known = [];
  Promise.allSettled([builtInWords(), vocabulary]).then((sources) => {
    known = distinct(sources.flatMap((source) => ("value" in source && source.value) || []));
    if (document.activeElement === input) offerCompletions();
  });

  const grid = createGrid("The table's words", choose);
  const input = textInput({ maxlength: MAX_WORD_LENGTH, enterkeyhint: "next", oninput, onpaste });
  const offers = h("div", { class: "offers" });
  const note = h("div", { role: "status" });
  const photo = photoButton(note, (cells) =>
    replace({ words: cells.map((c) => c.word), doubtful: cells.map((c) => c.doubtful) }),
  );
  const undo = tool("undo", "Undo", () => previous && replace(previous, "undo"));
  const element = h(
    "div",
    { class: "editor" },
    h(
      "div",
      { class: "row fill sources" },
      button("Deal", () => openDeal(size, (words) => replace(draftOf(words)))),
      button("Paste", () => openPaste(size, (words) => replace(draftOf(words)))),
      size === COLUMNS ** 2 && photo,
    ),
    h("div", { class: "board" }, grid.element),
    h("form", { class: "inline", onsubmit }, input, submit("Next", false)),
    h(
      "div",
      { class: "inline" },
      offers,
      undo,
      tool("rotate", "Rotate", () =>
        change({ words: rotated(draft.words), doubtful: rotated(draft.doubtful) }, "rotate"),
      ),
      tool("close", "Clear", () => replace(draftOf(draft.words.map(() => "")))),
    ),
    note,
  );

  /** @type {(next: Draft, edit: Edit) => void} */
  function change(next, edit) {
    draft = next;
    onChange(draft, edit);
    draw();
  }

  /** @type {(next: Draft, edit?: Edit) => void} */
  function replace(next, edit = "replace") {
    if (sameWords(next.words, draft.words)) return;
    previous = draft;
    selected = Math.max(0, next.words.indexOf(""));
    change(next, edit);
  }

  /** @param {string} word */
  function enter(word) {
    change(
      {
        words: draft.words.with(selected, word),
        doubtful: draft.doubtful.with(selected, false),
      },
      "type",
    );
  }

  /** @param {number} cell */
  function choose(cell) {
    selected = cell;
    draw();
    input.focus();
    input.select();
  }

  function oninput() {
    enter(tidyWord(input.value));
    offerCompletions();
  }

  function offerCompletions() {
    const words = completions(input.value, known, COMPLETIONS);
    fill(offers, ...words.map((word) => button(word, () => accept(word))));
  }

  /** @param {string} word */
  function accept(word) {
    enter(word);
    const doubtful = draft.doubtful.indexOf(true);
    choose(doubtful < 0 ? (selected + 1) % size : doubtful);
  }

  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    accept(tidyWord(input.value));
  }

  /** @param {ClipboardEvent} event */
  function onpaste(event) {
    const text = event.clipboardData?.getData("text").trim() ?? "";
    if (text.length <= MAX_WORD_LENGTH && splitBoard(text, size).length < 2) return;
    event.preventDefault();
    openPaste(size, (words) => replace(draftOf(words)), text);
  }

  function draw() {
    const twice = repeats(draft.words);
    const cards = draft.words.map((word, cell) => {
      const isDoubtful = draft.doubtful[cell];
      return {
        name: `${coordinate(cell, columns)}, ${word || "empty"}${isDoubtful ? ", doubtful" : ""}`,
        word: wordLabel(word),
        corner: coordinate(cell, columns),
        badge: isDoubtful ? "check" : "",
        looks: {
          selected: cell === selected,
          doubtful: isDoubtful || twice.some((other) => cardForm(other) === cardForm(word)),
        },
      };
    });
    grid.show(cards, { columns });
    if (tidyWord(input.value) !== draft.words[selected]) input.value = draft.words[selected];
    input.ariaLabel = input.placeholder = `Word ${coordinate(selected, columns)}`;
    undo.hidden = previous === null;
    offers.replaceChildren();

    const doubts = draft.doubtful.filter(Boolean).length;
    const warnings = [
      doubts > 0 && `Check ${counted(doubts, "marked word")}, and rotate to match your seat.`,
      twice.length > 0 && `On the table twice: ${twice.join(", ")}.`,
    ];
    fill(note, ...warnings.map((text) => text && h("p", { class: "notice warning" }, text)));
  }

  draw();
  return element;
}
