// A word on a card. It is measured once, in ems, and the stylesheet fits it to any card from there.

import { cardName, cardPicture } from "../game/words.js";
import { h } from "./dom.js";
import { picture } from "./picture.js";

// What the narrowest card holds on one line at the smallest size we allow.
const LINE_EMS = 5.2;
const SIZE = 100;
const ruler = /** @type {CanvasRenderingContext2D} */ (h("canvas").getContext("2d"));

/** @param {string} text */
const ems = (text) => ruler.measureText(text).width / SIZE;

/** @type {(label: HTMLElement, word: string) => HTMLElement} */
function fit(label, word) {
  ruler.font = `600 ${SIZE}px Oswald, system-ui, sans-serif`;
  const parts = word.match(/[^ -]*[ -]|[^ -]+/g) ?? [];
  const lines = parts.reduce((sum, part) => sum + Math.ceil(ems(part.trim()) / LINE_EMS), 0);
  label.replaceChildren(...parts.flatMap(withBreaks));
  label.style.setProperty("--ems", `${Math.max(1, ...parts.map((part) => ems(part.trim())))}`);
  label.style.setProperty(
    "--lines",
    `${Math.min(lines, Math.ceil(ems(word) / LINE_EMS) + 1) || 1}`,
  );
  return label;
}

/** The display face comes after the first drawing, and is narrower than what stood in for it. */
export function refitWords() {
  for (const label of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".word"))) {
    fit(label, label.textContent ?? "");
  }
}

/**
 * What a card shows: its picture, if it has one, and its name.
 * @param {string} card
 */
export function cardFace(card) {
  const [emoji, name] = [cardPicture(card), cardName(card)];
  const word = name !== emoji && fit(h("span", { class: "word", dir: "auto" }), name);
  return h("span", { class: emoji ? "face pictured" : "face" }, emoji && picture(emoji), word);
}

/**
 * Offer breaks at even distances, so that a long word never leaves one letter alone on a line.
 * @param {string} part
 */
function withBreaks(part) {
  const letters = part.match(/\P{M}\p{M}*/gu) ?? [];
  const pieces = Math.ceil(ems(part) / (LINE_EMS - 0.6));
  if (pieces < 2 || !/^[\p{sc=Latn}\p{sc=Cyrl}\p{sc=Grek}]/u.test(part)) return [part];
  const length = Math.ceil(letters.length / pieces);
  return letters.flatMap((letter, at) =>
    at > 0 && at % length === 0 ? [h("span", { class: "break" }), letter] : [letter],
  );
}
