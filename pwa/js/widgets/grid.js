// The grid of cards that every screen draws. It is handed facts and knows no rules.

import { turned } from "../game/layout.js";
import { followArrow } from "./arrow-keys.js";
import { button, fill, h, icon, publishSize } from "./dom.js";
import { toast } from "./messages.js";
import { cardFace } from "./word.js";

/** @import { Role } from "../game/keys.js" */
/**
 * @typedef {object} Card
 * @property {string} name What a screen reader says.
 * @property {Role | null} [role]
 * @property {Role | null} [hint] A role that is only shown, as on a table once its game is over.
 * @property {string} [word]
 * @property {string} [meaning] Told on a long press.
 * @property {string} [corner]
 * @property {string} [badge]
 * @property {boolean} [pressed]
 * @property {Record<string, unknown>} [looks] The CSS classes to turn on.
 */
/**
 * @typedef {object} Grid
 * @property {HTMLElement} element
 * @property {(cards: Card[], layout: { columns: number, rotation?: number }) => void} show
 */

const LONG_PRESS_MS = 500;

/** @type {(label: string, onTap: (place: number) => unknown, options?: { repeats?: boolean }) => Grid} */
export function createGrid(label, onTap, { repeats } = {}) {
  // The page may run right to left, but the grid must match the table.
  /** @type {HTMLElement} */
  const element = h("div", {
    class: "grid",
    role: "group",
    dir: "ltr",
    "aria-label": label,
    onkeydown: (event) => followArrow(element, event),
  });
  publishSize(element);
  /** @type {HTMLButtonElement[]} */
  let cells = [];
  /** @type {Card[]} */
  let shown = [];
  let [pressTimer, wasLongPress] = [0, false];

  /** @param {number} place */
  function createCell(place) {
    const letGo = () => clearTimeout(pressTimer);
    function explain() {
      wasLongPress = true;
      toast(`\u2068${shown[place].word}\u2069 = \u2068${shown[place].meaning}\u2069`);
    }
    return button([], ({ detail }) => (wasLongPress && detail > 0) || onTap(place), {
      tabindex: place === 0 ? 0 : -1,
      "data-repeats": repeats,
      onfocus: () => {
        for (const cell of cells) cell.tabIndex = cell === cells[place] ? 0 : -1;
      },
      onpointerdown: () => {
        wasLongPress = false;
        if (shown[place].meaning) pressTimer = setTimeout(explain, LONG_PRESS_MS);
      },
      onpointerup: letGo,
      onpointerleave: letGo,
      oncontextmenu: (event) => shown[place].meaning && event.preventDefault(),
    });
  }

  /** @type {Grid["show"]} */
  function show(cards, { columns, rotation = 0 }) {
    if (cells.length !== cards.length) {
      [cells, shown] = [cards.map((_, place) => createCell(place)), []];
      fill(element, ...cells);
    }
    const layout = turned(cards.length, rotation, columns);
    element.style.setProperty("--columns", `${layout.columns}`);
    element.style.setProperty("--rows", `${cards.length / layout.columns}`);
    layout.order.forEach((place, at) => {
      const [card, before] = [cards[place], shown[place]];
      cells[place].style.order = `${at}`;
      if (JSON.stringify(card) === JSON.stringify(before)) return;
      const isJustCovered =
        before && ((card.pressed && !before.pressed) || (card.role && !before.role));
      drawCard(cells[place], { ...card, looks: { ...card.looks, "just-covered": isJustCovered } });
    });
    shown = cards;
  }

  return { element, show };
}

/** @type {(cell: HTMLElement, card: Card) => void} */
function drawCard(cell, { name, role, hint, word, corner, badge, pressed, looks = {} }) {
  const classes = { cell: true, worded: word, [`hinted tint-${hint}`]: hint, ...looks };
  cell.className = Object.entries(classes)
    .flatMap(([look, isOn]) => (isOn ? [look] : []))
    .join(" ");
  cell.setAttribute("aria-label", name);
  if (pressed === undefined) cell.removeAttribute("aria-pressed");
  else cell.setAttribute("aria-pressed", `${pressed}`);
  if (role) cell.dataset.role = role;
  else delete cell.dataset.role;
  const symbol = role ?? hint;
  fill(
    cell,
    corner && h("span", { class: "corner" }, corner),
    symbol && symbol !== "civilian" && icon(symbol),
    " ",
    word && cardFace(word),
    badge && h("span", { class: "badge", "data-text": badge }),
  );
}
