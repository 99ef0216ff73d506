// A card's picture: the art that the printed cards have, or until that comes the phone's own emoji.

import { h } from "./dom.js";

/** @type {Promise<Document | null> | undefined} */
let loading;
/** @type {Document | null} */
let art = null;

/** @param {string} emoji */
export function picture(emoji) {
  const element = h("span", { class: "picture", "aria-hidden": "true" }, emoji);
  function draw() {
    const drawing = art?.getElementById(emoji.replace("\ufe0f", ""));
    if (drawing) element.replaceChildren(drawing.cloneNode(true));
    element.firstElementChild?.removeAttribute("id");
  }
  loading ??= fetch("data/pictures.svg")
    .then((response) => response.text())
    .then((text) => (art = new DOMParser().parseFromString(text, "image/svg+xml")))
    .catch(() => null);
  if (art) draw();
  else loading.then(draw);
  return element;
}
