// Shows the screen that the address names. Only the key's screen is loaded up front.

import { InputError } from "./game/errors.js";
import { parseLink } from "./game/links.js";
import { ignoreDoubleTaps } from "./ui/double-tap.js";
import { keyScreen } from "./ui/key/screen.js";
import { styled } from "./ui/lazy.js";
import { offline, report } from "./ui/offline.js";
import { explain, problemPage, toast } from "./ui/page.js";
import { site } from "./ui/site.js";

/** @import { Link } from "./game/links.js" */
/**
 * The signal tells a screen that it has been left.
 * @typedef {(link: Link, signal: AbortSignal) => HTMLElement | Promise<HTMLElement>} Screen
 */

/** @type {Record<string, () => Promise<{ screen: Screen }>>} */
const SCREENS = {
  "": () => import("./ui/home.js"),
  host: () => import("./ui/host.js"),
  scan: () => import("./ui/scan.js"),
  rules: () => import("./ui/rules.js"),
  board: () => import("./ui/board/screen.js"),
  table: () => import("./ui/table.js"),
  ...(site.lexicon && {
    advisor: () => import("./ui/advisor/screen.js"),
    review: () => import("./ui/advisor/review.js"),
  }),
};
// Lets a room full of phones get their keys before any of them fetches the rest of the app.
const KEY_HEAD_START_MS = 1500;

let visit = new AbortController();

/** @param {AbortSignal} signal */
async function build(signal) {
  const link = parseLink(location.hash);
  if (link.key) return keyScreen(link.key, link.words, signal);
  if (!Object.hasOwn(SCREENS, link.screen)) throw new InputError("This link leads nowhere.");
  const { screen } = await styled(SCREENS[link.screen]());
  signal.throwIfAborted();
  return screen(link, signal);
}

async function show() {
  if (offline.isOutdated) return location.reload();
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  const screen = await build(signal).catch(problemPage);
  if (signal.aborted) return;
  document.getElementById("screen")?.replaceChildren(screen);
  scrollTo(0, 0);
  screen.querySelector("h1")?.focus();
}

const prepareOffline = () =>
  import("./ui/service-worker.js").then(
    (module) => module.prepareOffline(),
    () => report({ state: "failed" }),
  );

ignoreDoubleTaps();
addEventListener("hashchange", show);
addEventListener("unhandledrejection", ({ reason }) => toast(explain(reason)));
show().then(() => {
  const isKey = /^#\w/.test(location.hash);
  if (isSecureContext) setTimeout(prepareOffline, isKey ? KEY_HEAD_START_MS : 0);
});
