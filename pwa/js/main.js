// Shows the screen that the address names. Only the key's screen is loaded up front.

import { formatCode } from "./game/codes.js";
import { parseLink } from "./game/links.js";
import { t } from "./game/messages.js";
import { loadLanguage } from "./platform/language.js";
import { go } from "./platform/navigation.js";
import { offline, report } from "./platform/offline.js";
import { withStyles } from "./platform/styles.js";
import { keyScreen } from "./screens/key/screen.js";
import { isForgotten } from "./state/forgotten.js";
import { onFull, storedNames } from "./state/storage.js";
import { ignoreDoubleTaps } from "./widgets/double-tap.js";
import { explain, toast } from "./widgets/messages.js";
import { problemPage } from "./widgets/page.js";

/** @import { Link } from "./game/links.js" */
/** @import { Arrival } from "./platform/navigation.js" */
/**
 * The signal tells a screen that it has been left.
 * @typedef {(link: Link, signal: AbortSignal, arrival: Arrival) => HTMLElement | Promise<HTMLElement>} Screen
 */

// Lets a room full of phones get their keys before any of them fetches the rest of the app.
const KEY_HEAD_START_MS = 1500;
const OLD_RECORD = /^(game:|table$|clue$)/;

let visit = new AbortController();
const otherScreens = () => withStyles(import("./routes.js"), "css/screens.css");

/** @param {AbortSignal} signal */
async function build(signal) {
  const link = parseLink(location.hash);
  const { isShown, back, visitedAt = Date.now() } = history.state ?? {};
  history.replaceState({ back, visitedAt }, "");
  if (storedNames().some((name) => OLD_RECORD.test(name))) (await otherScreens()).migrate();
  const game = link.key ? formatCode(link.key) : link.extras.get("game");
  const isGone = game && isForgotten(game, visitedAt);
  const screen = link.key
    ? keyScreen(otherScreens)
    : await (await otherScreens()).screenAt(link.screen);
  if (signal.aborted) return;
  return isGone ? go("", {}, true) : screen(link, signal, { isShown, back });
}

async function show() {
  if (offline.isOutdated) return location.reload();
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  const frame = /** @type {HTMLElement} */ (document.getElementById("screen"));
  // The screen that was left must not go on showing a secret, or taking taps, while the next loads.
  if (!document.getElementById("unopened")) frame.replaceChildren();
  const screen = await build(signal).catch(problemPage);
  if (signal.aborted || !screen) return;
  frame.replaceChildren(screen);
  scrollTo(0, 0);
  if (document.activeElement === document.body) screen.querySelector("h1")?.focus();
}

const loadTheRest = () =>
  otherScreens().then(
    ({ settleIn }) => settleIn(),
    () => isSecureContext && report({ state: "failed" }),
  );

async function start() {
  await loadLanguage();
  ignoreDoubleTaps();
  onFull(() => toast(t("Storage is full or off. You can play on, but do not reload.")));
  addEventListener("hashchange", show);
  addEventListener("unhandledrejection", ({ reason }) => toast(explain(reason)));
  addEventListener("beforeinstallprompt", (/** @type {any} */ offer) =>
    report({ install: () => offer.prompt() }),
  );
  await show();
  const isColdKey = /^#\w/.test(location.hash) && !navigator.serviceWorker?.controller;
  setTimeout(loadTheRest, isColdKey ? KEY_HEAD_START_MS : 0);
}

// An older browser keeps the page's own notice, which says what it needs.
if (CSS.supports("aspect-ratio: 1") && typeof BigUint64Array === "function") start();
