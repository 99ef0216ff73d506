import { h, icon } from "./dom.js";

/** @import { Standing } from "../game/standing.js" */

const CHEER_MS = 3200;
const CONFETTI = 24;

/**
 * A stamp that fills the screen and fades. It takes no taps, and the page says the same in text.
 * @param {Standing} standing
 */
export function cheer({ headline, tint }) {
  const pieces = Array.from({ length: tint === "assassin" ? 0 : CONFETTI }, () => {
    const piece = icon(tint);
    piece.style.left = `${Math.random() * 100}%`;
    piece.style.animationDelay = `${Math.random()}s`;
    return piece;
  });
  const element = h(
    "div",
    { class: `cheer tint-${tint}`, "aria-hidden": "true" },
    ...pieces,
    h("span", { class: "stamp", "data-text": headline }),
  );
  document.body.append(element);
  setTimeout(() => element.remove(), CHEER_MS);
}
