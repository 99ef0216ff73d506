// The grid of cards that every screen draws. It is handed facts and knows no rules.

import { turned } from "../game/keys.js";
import { button, fill, h, icon } from "./dom.js";

/** @import { Role } from "../game/keys.js" */
/**
 * @typedef {object} Card
 * @property {string} name What a screen reader says.
 * @property {Role | null} [role]
 * @property {Node} [word]
 * @property {string} [corner]
 * @property {string} [badge]
 * @property {boolean} [pressed]
 * @property {Record<string, unknown>} [looks] The CSS classes to turn on.
 */

/** @type {(label: string, onTap: (place: number) => unknown) => Grid} */
export function createGrid(label, onTap) {
  const element = h("div", { class: "grid", role: "group", "aria-label": label, onkeydown: move });
  /** @type {HTMLButtonElement[]} */
  let cells = [];
  let layout = turned(0, 0);

  /** @param {number} place */
  function createCell(place) {
    return button([], () => onTap(place), {
      tabindex: place === 0 ? 0 : -1,
      onfocus: () => {
        for (const cell of cells) cell.tabIndex = cell === cells[place] ? 0 : -1;
      },
    });
  }

  /** @param {KeyboardEvent} event */
  function move(event) {
    const { order, columns } = layout;
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
    if (!step) return;
    event.preventDefault();
    const at = order.findIndex((place) => cells[place] === event.target);
    cells[order[at + step]]?.focus();
  }

  /** @type {Grid["show"]} */
  function show(cards, { rotation = 0, columns } = {}) {
    if (cells.length !== cards.length) {
      cells = cards.map((_, place) => createCell(place));
      fill(element, ...cells);
    }
    layout = turned(cards.length, rotation, columns);
    element.style.setProperty("--columns", `${layout.columns}`);
    layout.order.forEach((place, at) => {
      drawCard(cells[place], cards[place]);
      cells[place].style.order = `${at}`;
    });
  }

  return { element, show };
}

/**
 * @typedef {object} Grid
 * @property {HTMLElement} element
 * @property {(cards: Card[], layout?: { rotation?: number, columns?: number }) => void} show
 */

/** @type {(cell: HTMLElement, card: Card) => void} */
function drawCard(cell, { name, role, word, corner, badge, pressed, looks = {} }) {
  cell.className = ["cell", ...Object.keys(looks).filter((look) => looks[look])].join(" ");
  cell.setAttribute("aria-label", name);
  if (pressed === undefined) cell.removeAttribute("aria-pressed");
  else cell.setAttribute("aria-pressed", `${pressed}`);
  if (role) cell.dataset.role = role;
  else delete cell.dataset.role;
  fill(
    cell,
    corner && h("span", { class: "corner" }, corner),
    role && role !== "civilian" && icon(role),
    " ",
    word,
    badge && h("span", { class: "badge", "data-text": badge }),
  );
}
