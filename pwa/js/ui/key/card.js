// The key card itself: the grid inside the starting team's outline.

import { COLUMNS, cellsFrom, coordinate } from "../../game/keys.js";
import { capital, h, icon } from "../dom.js";
import { createGrid } from "../grid.js";

/** @import { Panel } from "./screen.js" */
/** @import { Seat } from "./seat.js" */

/** @type {(seat: Seat, onTap: (cell: number) => unknown) => { element: HTMLElement, draw: (panel: Panel, wordLabel?: (word: string) => Node) => void }} */
export function createKeyCard(seat, onTap) {
  const { key } = seat;
  const grid = createGrid("Key", (place) => onTap(cellsFrom(key, seat.side)[place]));
  const top = h("span", { class: "top" });
  const outline = key.starts ?? "agent";
  const element = h("div", { class: `key tint-${outline}` }, top, grid.element);

  return {
    element,
    draw({ covered, noteOn }, wordLabel) {
      const { words, rotation } = seat.game;
      const cards = cellsFrom(key, seat.side).map((cell, place) => {
        const [role, word, note] = [key.roles[seat.side][cell], words?.[cell], noteOn?.(cell)];
        const isFound = cell in covered;
        return {
          name: [coordinate(place), word, role, note].filter(Boolean).join(", "),
          role,
          word: word ? wordLabel?.(word) : undefined,
          corner: coordinate(place),
          badge: note,
          pressed: isFound,
          looks: { found: isFound },
        };
      });
      grid.show(cards, { rotation });

      const rows = cards.length / COLUMNS;
      element.style.setProperty("--shape", `${rotation % 2 ? rows / COLUMNS : COLUMNS / rows}`);
      element.classList.toggle("with-words", words !== null);
      element.dataset.rotation = `${rotation}`;
      const label = key.starts
        ? `${capital(key.starts)} starts`
        : `Side ${seat.side.toUpperCase()}`;
      top.replaceChildren(icon(outline), label);
    },
  };
}
