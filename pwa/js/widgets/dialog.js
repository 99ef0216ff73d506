// Modal sheets. They are built by hand because the <dialog> element needs iOS 15.4.

import { t } from "../game/messages.js";
import { controlsIn, followArrow } from "./arrow-keys.js";
import { button, h, iconButton } from "./dom.js";

/** @import { Child } from "./dom.js" */
/**
 * @typedef {object} Dialog
 * @property {HTMLElement} element
 * @property {() => void} close
 * @property {AbortSignal} signal Ends when the sheet closes.
 */
/** @typedef {[Child | Child[], () => unknown] | false | null | undefined} Action */

/** @type {Dialog | null} */
let current = null;

export const closeDialog = () => current?.close();

/**
 * One sheet is open at a time. It goes when it is closed, tapped past, or its screen is left.
 * @type {(title: string, ...content: Child[]) => Dialog}
 */
export function openDialog(title, ...content) {
  closeDialog();
  const life = new AbortController();
  const opener = /** @type {HTMLElement | null} */ (document.activeElement);
  const head = h(
    "div",
    { class: "dialog-head" },
    h("h2", {}, title),
    iconButton("close", t("Close"), close),
  );
  const element = h(
    "div",
    {
      class: "dialog stack",
      role: "dialog",
      "aria-modal": "true",
      "aria-label": title,
      tabindex: -1,
    },
    head,
    ...content,
  );
  /** @type {HTMLElement} */
  const backdrop = h(
    "div",
    { class: "backdrop", onclick: ({ target }) => target === backdrop && isPast && close() },
    element,
  );
  // Dragging a selection out of a box ends in a click on the backdrop, which must not close it.
  let isPast = false;
  backdrop.addEventListener("mousedown", ({ target }) => (isPast = target === backdrop));

  /** @param {boolean} isOpen */
  function setOpen(isOpen) {
    const screen = /** @type {HTMLElement} */ (document.getElementById("screen"));
    screen.toggleAttribute("inert", isOpen);
    screen.setAttribute("aria-hidden", `${isOpen}`);
  }

  function close() {
    if (life.signal.aborted) return;
    current = null;
    backdrop.remove();
    setOpen(false);
    (opener?.isConnected ? opener : document.getElementById(opener?.id ?? ""))?.focus();
    life.abort();
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (event.key === "Escape") return close();
    const controls = controlsIn(element);
    const [first, last] = event.shiftKey
      ? [controls[controls.length - 1], controls[0]]
      : [controls[0], controls[controls.length - 1]];
    if (
      event.key === "Tab" &&
      (event.target === last || !controls.some((each) => each === event.target))
    ) {
      event.preventDefault();
      first.focus();
    }
    followArrow(element, event);
  }

  addEventListener("keydown", onKey, { signal: life.signal });
  addEventListener("hashchange", close, { signal: life.signal, capture: true });
  document.body.append(backdrop);
  /** @type {HTMLElement} */ (element.querySelector("[autofocus]") ?? element).focus();
  setOpen(true);
  current = { element, close, signal: life.signal };
  return current;
}

/**
 * Ask a question. The answer is the chosen value, or undefined if the sheet was dismissed.
 * @type {<T>(title: string, text: string, choices: [string, T][]) => Promise<T | undefined>}
 */
export const choice = (title, text, choices) =>
  new Promise((resolve) => {
    const buttons = choices.map(([label, value], at) =>
      button(
        label,
        () => {
          resolve(value);
          dialog.close();
        },
        { class: at === 0 && "primary" },
      ),
    );
    const dialog = openDialog(
      title,
      h("p", {}, text),
      h("div", { class: "row fill" }, ...buttons, button(t("Cancel"), closeDialog)),
    );
    dialog.signal.addEventListener("abort", () => resolve(undefined));
  });

/** @type {(title: string, text: string, yes: string) => Promise<boolean>} */
export const confirmed = async (title, text, yes) =>
  (await choice(title, text, [[yes, true]])) ?? false;

/**
 * A list of actions, each of which closes the sheet.
 * @type {(title: string, actions: Action[], ...below: Child[]) => Dialog}
 */
export function openMenu(title, actions, ...below) {
  const buttons = actions.map(
    (action) =>
      action &&
      button(action[0], () => {
        closeDialog();
        return action[1]();
      }),
  );
  return openDialog(title, h("div", { class: "menu" }, ...buttons), ...below);
}
