// The key card itself: the grid inside the starting team's outline.

import { turned } from "../game/layout.js";
import { t } from "../game/messages.js";
import { h, icon } from "./dom.js";
import { createGrid } from "./grid.js";

/** @import { Role } from "../game/keys.js" */
/** @import { Card } from "./grid.js" */
/** @typedef {{ cards: Card[], columns: number, rotation: number, outline: Role, heading: string }} KeyFace */

/** @param {(place: number) => unknown} onTap */
export function createKeyCard(onTap) {
  const grid = createGrid(t("Key"), onTap);
  const top = h("span", { class: "top" });
  const element = h("div", {}, top, grid.element);
  return {
    element,
    /** @param {KeyFace} face */
    draw({ cards, columns, rotation, outline, heading }) {
      grid.show(cards, { columns, rotation });
      const across = turned(cards.length, rotation, columns).columns;
      element.style.setProperty("--shape", `${across ** 2 / cards.length}`);
      element.className = `key tint-${outline}${cards.some(({ word }) => word) ? " with-words" : ""}`;
      element.dataset.rotation = `${rotation}`;
      top.replaceChildren(icon(outline), heading);
    },
  };
}
