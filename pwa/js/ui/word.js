// A word on a card. It is measured once, in ems, and the stylesheet fits it to any card from there.

import { h } from "./dom.js";

// What the narrowest card holds on one line at the smallest size we allow.
const LINE_EMS = 5.4;
const SIZE = 100;
const ruler = /** @type {CanvasRenderingContext2D} */ (h("canvas").getContext("2d"));
ruler.font = `700 ${SIZE}px system-ui, sans-serif`;

/** @param {string} text */
const ems = (text) => ruler.measureText(text).width / SIZE;

/** @param {string} word */
export function wordLabel(word) {
  const parts = word.match(/[^ -]*[ -]|[^ -]+/g) ?? [];
  const label = h("span", { class: "word", dir: "auto" }, ...parts.flatMap(withBreaks));
  const lines = parts.reduce((sum, part) => sum + Math.ceil(ems(part.trim()) / LINE_EMS), 0);
  label.style.setProperty("--ems", `${Math.max(1, ...parts.map((part) => ems(part.trim())))}`);
  label.style.setProperty(
    "--lines",
    `${Math.min(lines, Math.ceil(ems(word) / LINE_EMS) + 1) || 1}`,
  );
  return label;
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
