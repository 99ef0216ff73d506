// Telling the player something, at the top of the screen, where it cannot be below the fold.

import { InputError } from "../game/errors.js";
import { t } from "../game/messages.js";

const TOAST_MS = 7000;
let toastTimer = 0;

/**
 * What to tell the player about something that went wrong.
 * @param {unknown} error
 */
export function explain(error) {
  if (error instanceof InputError) return error.message;
  console.error(error);
  return t("That part of the app could not be loaded. Check the connection, then reload.");
}

/** @param {string} message */
export function toast(message) {
  const element = /** @type {HTMLElement} */ (document.getElementById("toast"));
  element.textContent = message;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => element.replaceChildren(), TOAST_MS);
}
