// Reading the table from a photo, which the host's server does.

import { fill, h } from "../dom.js";
import { pictureButton } from "../forms.js";
import { explain } from "../page.js";
import { api, findHost } from "../server.js";

const PATIENCE_MS = 180_000;

/**
 * A button that appears only where the server can read photos.
 * @type {(note: HTMLElement, onCells: (cells: { word: string, doubtful: boolean }[]) => void) => HTMLElement}
 */
export function photoButton(note, onCells) {
  /** @param {File} body */
  async function read(body) {
    fill(note, h("p", { class: "notice" }, "Reading the photo. This takes a few seconds…"));
    try {
      const signal = AbortSignal.timeout(PATIENCE_MS);
      onCells((await api("photos", { method: "POST", body, signal })).cells);
    } catch (error) {
      fill(note, h("p", { class: "notice error" }, explain(error)));
    }
  }
  const control = pictureButton("Photo", read);
  control.hidden = true;
  findHost().then((host) => {
    if (host?.photo) control.hidden = false;
    else control.remove();
  });
  return control;
}
