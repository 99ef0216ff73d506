// The service worker's life cycle, as the page sees it.

import { language } from "../game/messages.js";
import { report } from "./offline.js";

const workers = navigator.serviceWorker;
/** @type {ServiceWorkerRegistration | undefined} */
let registration;

/** Only the worker can say whether every file is still in its cache. */
function askWorker() {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data }) => report({ state: data ? "ready" : "failed" });
  (workers.controller ?? registration?.active)?.postMessage({ language: language() }, [port2]);
}

function update() {
  workers.addEventListener("controllerchange", () => location.reload());
  registration?.waiting?.postMessage("update");
}

const offerUpdate = () =>
  report({ update: registration?.waiting && workers.controller ? update : null });

function watchInstall() {
  registration?.installing?.addEventListener("statechange", function () {
    if (this.state === "redundant" && !registration?.active) report({ state: "failed" });
    offerUpdate();
  });
}

export async function prepareOffline() {
  try {
    let wasControlled = workers.controller !== null;
    workers.addEventListener("controllerchange", () => {
      report({ isOutdated: wasControlled, update: null });
      wasControlled = true;
      askWorker();
    });
    askWorker();
    registration = await workers.register("sw.js");
    registration.addEventListener("updatefound", watchInstall);
    watchInstall();
    askWorker();
    offerUpdate();
  } catch {
    if (!workers?.controller) report({ state: "failed" });
  }
}
