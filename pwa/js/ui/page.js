// The frame that screens share: navigation, the top bar, and messages.

import { InputError } from "../game/errors.js";
import { h, icon } from "./dom.js";

/** @import { Child } from "./dom.js" */

const TOAST_MS = 7000;
let toastTimer = 0;

/** @type {(fragment: string, state?: unknown) => void} */
export function go(fragment, state = null) {
  history.pushState(state, "", `#${fragment}`);
  dispatchEvent(new Event("hashchange"));
}

/** @type {(title: Child, back?: string, ...actions: Child[]) => HTMLElement} */
export const bar = (title, back = "", ...actions) =>
  h(
    "header",
    { class: "bar screen-bar" },
    h("a", { class: "button quiet", href: `#${back}`, "aria-label": "Back" }, icon("back")),
    h("h1", { tabindex: -1 }, title),
    ...actions,
  );

/** @type {(options: { title: string, back?: string, wide?: boolean, action?: Child }, ...content: Child[]) => HTMLElement} */
export const page = ({ title, back, wide, action }, ...content) =>
  h(
    "div",
    {},
    bar(title, back, action),
    h("main", { class: wide ? "page wide" : "page" }, ...content),
  );

/**
 * What to tell the player about something that went wrong.
 * @param {unknown} error
 */
export function explain(error) {
  if (error instanceof InputError) return error.message;
  console.error(error);
  return "That part of the app could not be loaded. Check the connection, then reload.";
}

/** @param {unknown} error */
export const problemPage = (error) =>
  page(
    { title: "That did not open" },
    h("p", { class: "notice error", role: "alert" }, explain(error)),
    h("p", {}, "Your saved games are as you left them."),
    h("a", { class: "button primary", href: "#" }, "Go to the start"),
  );

/** @param {string} message */
export function toast(message) {
  const element = /** @type {HTMLElement} */ (document.getElementById("toast"));
  element.textContent = message;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => element.replaceChildren(), TOAST_MS);
}
