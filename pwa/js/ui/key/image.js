// The key as a picture for the phone's gallery: the one copy that survives plain HTTP.

import { formatCode } from "../../game/codes.js";
import { COLUMNS, cellsFrom, coordinate } from "../../game/keys.js";
import { capital, h } from "../dom.js";

/** @import { Role } from "../../game/keys.js" */
/** @import { Seat } from "./seat.js" */

const [CELL, GAP, EDGE, CAPTION] = [200, 12, 56, 110];
const [PAPER, INK] = ["#f6f1e7", "#1d2330"];

/** @param {Role} role */
const colour = (role) => getComputedStyle(document.body).getPropertyValue(`--${role}`);

/** @param {Seat} seat */
export async function saveImage({ key, game, side }) {
  const cells = cellsFrom(key, side);
  /** @param {number} count */
  const span = (count) => count * (CELL + GAP) - GAP + 2 * EDGE;
  const [width, height] = [span(COLUMNS), span(cells.length / COLUMNS)];
  const canvas = h("canvas", { width, height: height + CAPTION });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));

  box(pen, colour(key.starts ?? "agent"), [0, 0, width, canvas.height], 0);
  box(pen, PAPER, [EDGE - 20, EDGE - 20, width - 2 * EDGE + 40, height - 2 * EDGE + 40], 36);
  cells.forEach((cell, place) => {
    pen.save();
    const [column, row] = [place % COLUMNS, Math.floor(place / COLUMNS)];
    pen.translate(EDGE + column * (CELL + GAP), EDGE + row * (CELL + GAP));
    drawCell(pen, key.roles[side][cell], coordinate(place), game.words?.[cell] ?? "");
    pen.restore();
  });
  const code = formatCode(key);
  const who = key.starts ? `${capital(key.starts)} starts` : `Side ${side.toUpperCase()}`;
  pen.fillStyle = "#fff";
  write(pen, `${who}  ·  ${code}`, 60, [width / 2, height + 56], width);

  const blob = await new Promise((resolve) => canvas.toBlob(resolve));
  const href = URL.createObjectURL(blob);
  h("a", { href, download: `spymaster-${code}${key.starts ? "" : `-${side}`}.png` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @type {(pen: CanvasRenderingContext2D, role: Role, corner: string, word: string) => void} */
function drawCell(pen, role, corner, word) {
  box(pen, colour(role), [0, 0, CELL, CELL], 22);
  pen.fillStyle = role === "civilian" ? INK : "#fff";
  write(pen, corner, 26, [34, 36], CELL);
  const middle = word.indexOf(" ", word.length / 3);
  const lines = middle < 0 ? [word] : [word.slice(0, middle), word.slice(middle + 1)];
  for (const [at, line] of lines.entries()) {
    write(pen, line, 32, [CELL / 2, 166 - 16 * lines.length + 34 * at], CELL - 16);
  }
  const [size, top] = word ? [64, 36] : [108, 46];
  pen.translate((CELL - size) / 2, top);
  pen.scale(size / 24, size / 24);
  pen.fill(new Path2D(document.getElementById(`icon-${role}`)?.getAttribute("d") ?? ""));
}

/** @type {(pen: CanvasRenderingContext2D, fill: string, area: [number, number, number, number], radius: number) => void} */
function box(pen, fill, area, radius) {
  pen.fillStyle = fill;
  pen.beginPath();
  pen.roundRect(...area, radius);
  pen.fill();
}

/** @type {(pen: CanvasRenderingContext2D, text: string, size: number, at: [number, number], room: number) => void} */
function write(pen, text, size, at, room) {
  pen.font = `700 ${size}px system-ui, sans-serif`;
  pen.textAlign = "center";
  pen.fillText(text, ...at, room);
}
