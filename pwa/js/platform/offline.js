// How things stand offline.

const changes = new EventTarget();

export const offline = {
  /** @type {"preparing" | "ready" | "failed" | "insecure"} */
  state: isSecureContext ? "preparing" : "insecure",
  /** @type {(() => void) | null} Lets in a release that is waiting. */
  update: null,
  /** @type {(() => void) | null} Asks the browser to install the app, where it offers that. */
  install: null,
  /** Another tab has let a new release in, so this page's code is stale. */
  isOutdated: false,
};

/** @param {Partial<typeof offline>} news */
export function report(news) {
  Object.assign(offline, news);
  changes.dispatchEvent(new Event("change"));
}

/** @type {(listener: () => unknown, signal: AbortSignal) => void} */
export const onOfflineChange = (listener, signal) =>
  changes.addEventListener("change", listener, { signal });
