// The advisor's board shows the key's colours, so it is covered the way a key is.

import { button, fill, h, icon } from "../dom.js";

/**
 * @param {HTMLElement} content
 * @param {{ isSecret: () => boolean, startsShown: boolean, signal: AbortSignal }} options
 */
export function veil(content, { isSecret, startsShown, signal }) {
  const element = h("div");
  const hideButton = button([icon("hide"), "Hide"], cover, { class: "quiet" });
  const show = button("Show board", uncover, { class: "show" });
  const back = h("div", { class: "back veil" }, h("p", {}, "For spymasters' eyes only."), show);

  function cover() {
    fill(element, back);
    hideButton.hidden = true;
    show.focus();
  }

  function uncover() {
    fill(element, content);
    hideButton.hidden = false;
    hideButton.focus();
  }

  const onHidden = () => document.hidden && isSecret() && cover();
  document.addEventListener("visibilitychange", onHidden, { signal });
  if (startsShown || !isSecret()) uncover();
  else cover();
  return { element, hideButton };
}
