// The key as a picture for the phone's gallery: the one copy that survives plain HTTP.

import { turned } from "../game/layout.js";
import { h } from "./dom.js";

/** @import { Role } from "../game/keys.js" */
/** @import { Card } from "./grid.js" */
/** @import { KeyFace } from "./key-card.js" */
/** @typedef {CanvasRenderingContext2D} Pen */

const [CELL, GAP, EDGE, BAND, MARGIN] = [200, 12, 36, 84, 20];
const [PAPER, INK] = ["#fbf6e9", "#211d18"];

/** @param {Role} role */
const colour = (role) => getComputedStyle(document.body).getPropertyValue(`--${role}`);

/** @type {(face: KeyFace, caption: string, fileName: string) => Promise<void>} */
export async function saveKeyImage({ cards, columns, rotation, outline }, caption, fileName) {
  const layout = turned(cards.length, rotation, columns);
  const [across, down] = [layout.columns, cards.length / layout.columns].map(
    (count) => count * (CELL + GAP) - GAP + 2 * MARGIN,
  );
  // The wide edge is the key's top, and goes round with it: top, right, bottom, left.
  const [top, right, bottom, left] = [0, 1, 2, 3].map((edge) =>
    edge === rotation ? EDGE + BAND : EDGE,
  );
  const [width, height] = [left + across + right, top + down + bottom];
  const canvas = h("canvas", { width, height });
  const pen = /** @type {Pen} */ (canvas.getContext("2d"));

  box(pen, colour(outline), [0, 0, width, height]);
  box(pen, PAPER, [left, top, across, down]);
  layout.order.forEach((place, at) => {
    pen.save();
    const [column, row] = [at % layout.columns, Math.floor(at / layout.columns)];
    pen.translate(left + MARGIN + column * (CELL + GAP), top + MARGIN + row * (CELL + GAP));
    drawCell(pen, cards[place]);
    pen.restore();
  });
  const middle = (EDGE + BAND) / 2;
  const [x, y] = [
    [width / 2, middle],
    [width - middle, height / 2],
    [width / 2, height - middle],
    [middle, height / 2],
  ][rotation];
  pen.translate(x, y);
  pen.rotate(((rotation % 2) * Math.PI) / 2);
  pen.fillStyle = "#fff";
  write(pen, caption, 60, [0, 0], rotation % 2 ? down : across);

  const href = URL.createObjectURL(
    await new Promise((resolve) => canvas.toBlob(/** @type {BlobCallback} */ (resolve))),
  );
  h("a", { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @type {(pen: Pen, card: Card) => void} */
function drawCell(pen, { role, corner = "", word = "" }) {
  box(pen, colour(role ?? "civilian"), [0, 0, CELL, CELL]);
  pen.fillStyle = role === "civilian" ? INK : "#fff";
  write(pen, corner, 26, [30, 26], CELL);
  const middle = word.indexOf(" ", word.length / 3);
  const lines = middle < 0 ? [word] : [word.slice(0, middle), word.slice(middle + 1)];
  for (const [at, line] of lines.entries()) {
    write(pen, line, 36, [CELL / 2, 160 - 18 * lines.length + 38 * at], CELL - 16);
  }
  const [size, top] = word ? [64, 36] : [108, 46];
  pen.translate((CELL - size) / 2, top);
  pen.scale(size / 24, size / 24);
  pen.fill(new Path2D(document.getElementById(`icon-${role}`)?.getAttribute("d") ?? ""));
}

/** @type {(pen: Pen, fill: string, area: [number, number, number, number]) => void} */
function box(pen, fill, area) {
  pen.fillStyle = fill;
  pen.fillRect(...area);
}

/** @type {(pen: Pen, text: string, size: number, at: [number, number], room: number) => void} */
function write(pen, text, size, at, room) {
  pen.font = `600 ${size}px Oswald, system-ui, sans-serif`;
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  pen.fillText(text, ...at, room);
}
