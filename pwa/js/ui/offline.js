// The service worker's life cycle, and the line that tells the player how things stand.

import { button, fill, h } from "./dom.js";

const NOTES = {
  preparing: "Getting ready to work offline…",
  ready: "✓ Ready offline",
  failed: "Not saved for offline use. Reload while you have a connection.",
  insecure:
    "This address is plain HTTP, so the app cannot work offline, scan live or keep the screen " +
    "awake. To be safe, save the key as an image.",
};

const workers = navigator.serviceWorker;
const changes = new EventTarget();
/** @type {keyof typeof NOTES} */
let state = isSecureContext ? "preparing" : "insecure";
/** @type {ServiceWorkerRegistration | undefined} */
let registration;
let outdated = false;

/** Whether another tab has let a new release in, so that this page's code is stale. */
export const isOutdated = () => outdated;

function report(next = state) {
  state = next;
  changes.dispatchEvent(new Event("change"));
}

/** Only the worker can say whether every file is still in its cache. */
function askWorker() {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data }) => report(data ? "ready" : "failed");
  (workers.controller ?? registration?.active)?.postMessage("ready?", [port2]);
}

function watchInstall() {
  registration?.installing?.addEventListener("statechange", function () {
    report(this.state === "redundant" && !registration?.active ? "failed" : state);
  });
}

export async function prepareOffline() {
  if (!isSecureContext) return;
  try {
    let wasControlled = workers.controller !== null;
    workers.addEventListener("controllerchange", () => {
      outdated ||= wasControlled;
      wasControlled = true;
      askWorker();
    });
    askWorker();
    registration = await workers.register("sw.js");
    registration.addEventListener("updatefound", watchInstall);
    watchInstall();
    askWorker();
    report();
  } catch {
    if (!workers?.controller) report("failed");
  }
}

function update() {
  workers.addEventListener("controllerchange", () => location.reload());
  registration?.waiting?.postMessage("update");
}

/**
 * @param {AbortSignal} signal
 * @param {boolean} [offerUpdate] Only where no game is on screen.
 */
export function offlineNote(signal, offerUpdate = false) {
  const note = h("p", { role: "status" });
  const draw = () => {
    const hasUpdate = offerUpdate && registration?.waiting && workers.controller;
    note.className = `hint offline-note ${state}`;
    fill(note, NOTES[state], hasUpdate && button("Update the app", update));
  };
  changes.addEventListener("change", draw, { signal });
  draw();
  return note;
}
