// Entering the table's words. A phone's cards are too small to type in, so one box serves them all.

import { bestTurn, repeats, rotated, tidyWord } from "../game/editing.js";
import { MAX_WORD_LENGTH } from "../game/events.js";
import { coordinate } from "../game/layout.js";
import { t, tn } from "../game/messages.js";
import { splitBoard } from "../game/paste.js";
import { completions } from "../game/spelling.js";
import { cardForm } from "../game/words.js";
import { confirmed } from "./dialog.js";
import { button, fill, h, icon } from "./dom.js";
import { pictureButton, submit, textInput } from "./forms.js";
import { createGrid } from "./grid.js";
import { explain } from "./messages.js";
import { openPaste } from "./paste-dialog.js";

/** @typedef {{ words: string[], doubtful: boolean[] }} Draft `doubtful`: read from a photo, and not yet looked at. */
/** @typedef {"type" | "rotate" | "replace" | "photo" | "undo"} Edit */
/**
 * @typedef {object} Options
 * @property {Draft} draft
 * @property {number} columns
 * @property {(draft: Draft, edit: Edit) => unknown} onChange
 * @property {AbortSignal} signal Ends when the editor leaves the page.
 * @property {() => Promise<string[] | undefined>} deal
 * @property {Promise<string[]>} vocabulary Words to complete from.
 * @property {Promise<((file: File, signal: AbortSignal) => Promise<Draft>) | null>} photoReader Null where photos cannot be read.
 */

const COMPLETIONS = 4;

/** @type {(words: string[]) => Draft} */
export const draftOf = (words) => ({ words, doubtful: words.map(() => false) });

/**
 * A photo taken in the middle of a game shows no word on a covered card. If it is a photo of this
 * board, whichever way round, such a card keeps the word that it had.
 * @type {(old: Draft, photo: Draft, columns: number) => Draft}
 */
function withPhoto(old, photo, columns) {
  const { order, matches } = bestTurn(photo.words, old.words, columns);
  if (matches < photo.words.filter(Boolean).length / 2) return photo;
  return {
    words: order.map((from, cell) => photo.words[from] || old.words[cell]),
    doubtful: order.map(
      (from, cell) => photo.doubtful[from] && (photo.words[from] !== "" || !old.words[cell]),
    ),
  };
}

/** @type {(name: string, label: string, onclick: () => unknown) => HTMLElement} */
const tool = (name, label, onclick) =>
  button([icon(name), label], onclick, { class: "quiet", "data-repeats": name !== "close" });

/** @param {Options} options */
export function createEditor({ draft, columns, onChange, signal, deal, vocabulary, photoReader }) {
  const size = draft.words.length;
  let selected = Math.max(0, draft.words.indexOf(""));
  /** @type {{ draft: Draft, typedIn: number | null }[]} What each edit replaced; a card's typing is one edit. */
  const earlier = [];
  /** @type {string[]} */
  let known = [];
  /** @type {AbortController | undefined} */
  let reading;
  signal.addEventListener("abort", () => reading?.abort());
  vocabulary.then((words) => {
    known = words;
    if (document.activeElement === input) offerCompletions();
  });

  const grid = createGrid(t("The table's words"), choose);
  const input = textInput({ maxlength: MAX_WORD_LENGTH, enterkeyhint: "next", oninput, onpaste });
  const offers = h("div", { class: "offers" });
  const [note, photoNote] = [h("div", { role: "status" }), h("div", { role: "status" })];
  const undo = tool("undo", t("Undo"), stepBack);
  const paste = (text = "") => openPaste(size, (words) => change(draftOf(words), "replace"), text);
  const sources = h(
    "div",
    { class: "row fill" },
    button(t("Deal"), () => deal().then((words) => words && change(draftOf(words), "replace"))),
    button(t("Paste"), () => paste()),
  );
  photoReader.then(
    (read) => read && sources.append(pictureButton(t("Photo"), (file) => readPhoto(read, file))),
  );
  const turn = () =>
    change(
      { words: rotated(draft.words, columns), doubtful: rotated(draft.doubtful, columns) },
      "rotate",
    );
  const element = h(
    "div",
    { class: "editor" },
    sources,
    photoNote,
    note,
    h("div", { class: "board" }, grid.element),
    h("form", { class: "inline", onsubmit }, input, submit(t("Next"), false)),
    h(
      "div",
      { class: "inline edits" },
      offers,
      undo,
      tool("rotate", t("Rotate"), turn),
      tool("close", t("Clear"), clear),
    ),
  );

  /** @type {(next: Draft, edit: Edit) => void} */
  function change(next, edit) {
    const typedIn = edit === "type" ? selected : null;
    const goesOn = typedIn !== null && earlier[earlier.length - 1]?.typedIn === typedIn;
    if (edit !== "undo" && !goesOn) earlier.push({ draft, typedIn });
    if (edit !== "type" && edit !== "rotate") selected = Math.max(0, next.words.indexOf(""));
    // A photo still being read is of a board that has changed since, and would wipe this edit.
    reading?.abort();
    photoNote.replaceChildren();
    draft = next;
    onChange(draft, edit);
    draw();
  }

  function stepBack() {
    const step = earlier.pop();
    if (step) change(step.draft, "undo");
  }

  async function clear() {
    if (!draft.words.some(Boolean)) return;
    if (await confirmed(t("Clear the board?"), t("Every word is taken off it."), t("Clear"))) {
      change(draftOf(draft.words.map(() => "")), "replace");
    }
  }

  /** @type {(read: (file: File, signal: AbortSignal) => Promise<Draft>, file: File) => Promise<void>} */
  async function readPhoto(read, file) {
    reading?.abort();
    reading = new AbortController();
    const { signal: wanted } = reading;
    fill(photoNote, h("p", { class: "notice" }, t("Reading the photo. This takes a few seconds…")));
    try {
      const photo = await read(file, wanted);
      if (!wanted.aborted) change(withPhoto(draft, photo, columns), "photo");
    } catch (error) {
      if (!wanted.aborted) fill(photoNote, h("p", { class: "notice error" }, explain(error)));
    }
  }

  /** @param {string} word */
  function enter(word) {
    if (word === draft.words[selected] && !draft.doubtful[selected]) return;
    const words = draft.words.map((old, cell) => (cell === selected ? word : old));
    change(
      { words, doubtful: draft.doubtful.map((old, cell) => old && cell !== selected) },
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
    paste(text);
  }

  function draw() {
    const twice = repeats(draft.words);
    const cards = draft.words.map((word, cell) => {
      const [corner, isDoubtful] = [coordinate(cell, columns), draft.doubtful[cell]];
      return {
        name: [corner, word || t("empty"), isDoubtful && t("doubtful")].filter(Boolean).join(", "),
        word,
        corner,
        badge: isDoubtful ? "?" : "",
        looks: {
          selected: cell === selected,
          doubtful: isDoubtful || twice.some((other) => cardForm(other) === cardForm(word)),
        },
      };
    });
    grid.show(cards, { columns });
    if (tidyWord(input.value) !== draft.words[selected]) input.value = draft.words[selected];
    input.placeholder = t("Word {place}", { place: coordinate(selected, columns) });
    input.setAttribute("aria-label", input.placeholder);
    undo.hidden = earlier.length === 0;
    offers.replaceChildren();

    const doubts = draft.doubtful.filter(Boolean).length;
    const warnings = [
      doubts > 0 &&
        tn(
          "Check {count} marked word, and rotate to match your seat.",
          "Check {count} marked words, and rotate to match your seat.",
          doubts,
        ),
      twice.length > 0 && t("On the table twice: {words}.", { words: twice.join(", ") }),
    ];
    fill(note, ...warnings.map((text) => text && h("p", { class: "notice warning" }, text)));
  }

  draw();
  return element;
}
