// The advisor's board shows the key's colours, so it is covered the way that a key is.

import { t } from "../game/messages.js";
import { button, fill, h, icon } from "./dom.js";

/**
 * @param {HTMLElement} content
 * @param {object} options
 * @param {() => boolean} options.isSecret
 * @param {boolean} [options.startsShown]
 * @param {() => unknown} [options.onShow]
 * @param {AbortSignal} options.signal
 */
export function keepSecret(content, { isSecret, startsShown, onShow, signal }) {
  const element = h("div");
  const hideButton = button([icon("hide"), t("Hide")], cover, { class: "quiet" });
  const show = button(t("Show board"), uncover, { class: "show" });
  const back = h(
    "div",
    { class: "back secret" },
    h("span", { class: "stamp", "data-text": t("Top secret") }),
    h("p", {}, t("For spymasters' eyes only.")),
    show,
  );

  function cover() {
    fill(element, back);
    hideButton.hidden = true;
    show.focus();
  }

  function uncover() {
    onShow?.();
    fill(element, content);
    hideButton.hidden = false;
    hideButton.focus();
  }

  const coverIfSecret = () => isSecret() && cover();
  document.addEventListener("visibilitychange", () => document.hidden && coverIfSecret(), {
    signal,
  });
  addEventListener("pagehide", coverIfSecret, { signal });
  if (startsShown || !isSecret()) uncover();
  else cover();
  return { element, hideButton };
}
