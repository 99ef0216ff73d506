// How things stand offline, and the line that tells the player.

import { button, fill, h } from "./dom.js";

const NOTES = {
  preparing: "Getting ready to work offline…",
  ready: "✓ Ready offline",
  failed: "Not saved for offline use. Reload while you have a connection.",
  insecure:
    "This address is plain HTTP, so the app cannot work offline, scan live or keep the screen " +
    "awake. To be safe, save the key as an image.",
};

const changes = new EventTarget();

export const offline = {
  /** @type {keyof typeof NOTES} */
  state: isSecureContext ? "preparing" : "insecure",
  /** @type {(() => void) | null} Lets in a release that is waiting. */
  update: null,
  /** Another tab has let a new release in, so this page's code is stale. */
  isOutdated: false,
};

/** @param {Partial<typeof offline>} news */
export function report(news) {
  Object.assign(offline, news);
  changes.dispatchEvent(new Event("change"));
}

/**
 * @param {AbortSignal} signal
 * @param {boolean} [offerUpdate] Only where no game is on screen.
 */
export function offlineNote(signal, offerUpdate = false) {
  const note = h("p", { role: "status" });
  const draw = () => {
    const { state, update } = offline;
    note.className = `hint offline-note ${state}`;
    fill(note, NOTES[state], offerUpdate && update && button("Update the app", update));
  };
  changes.addEventListener("change", draw, { signal });
  draw();
  return note;
}
