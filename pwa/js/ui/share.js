// Passing a key or a board to another phone by QR code.

import encodeQR from "../../vendor/qr/index.js";
import { formatCode } from "../game/codes.js";
import { keyFragment } from "../game/links.js";
import { openDialog } from "./dialog.js";
import { button, fill, h } from "./dom.js";
import { loadStyles } from "./lazy.js";
import { phoneUrl } from "./server.js";
import { HERE, site } from "./site.js";

/** @import { Key } from "../game/keys.js" */

const SECRET_MS = 30_000;
const QUIET_ZONE = 4;

loadStyles("css/parts.css", "css/share.css");

/** @type {(text: string, label: string) => HTMLCanvasElement} */
function qrCode(text, label) {
  const rows = encodeQR(text, "raw", { ecc: "medium", border: QUIET_ZONE });
  const size = { width: rows.length, height: rows.length };
  const canvas = h("canvas", { class: "qr", role: "img", "aria-label": label, ...size });
  const pixels = rows.flat().flatMap((isDark) => [...Array(3).fill(isDark ? 0 : 255), 255]);
  const image = new ImageData(Uint8ClampedArray.from(pixels), rows.length);
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  return canvas;
}

/** @type {(base: string | null, fragment: string) => string} */
const linkTo = (base, fragment) => (base ? `${base}#${fragment}` : fragment);

/** @param {string | null} base */
export const reachNote = (base) =>
  !base &&
  h(
    "p",
    { class: "notice warning" },
    "Phones cannot reach this computer, so only the scanner inside the app reads this code. ",
    ...(site.server
      ? ["To let them in, start Spymaster with ", h("code", {}, "--lan"), "."]
      : ["Publish this site on an HTTPS host to give it an address."]),
  );

/**
 * A key's QR code and code, which give the key to whoever sees them and so cover themselves.
 * @type {(base: string | null, key: Key, words: string[] | null, isShown: boolean) => HTMLElement}
 */
export function secretCode(base, key, words, isShown) {
  const element = h("div", { class: "secret" });
  let timer = 0;

  function cover() {
    clearTimeout(timer);
    document.removeEventListener("visibilitychange", cover);
    const back = h("div", { class: "qr back" }, button("Show QR code", show));
    fill(
      element,
      back,
      h("p", { class: "caption muted" }, "Covered, so that guessers cannot scan it"),
    );
  }

  function show() {
    timer = setTimeout(cover, SECRET_MS);
    document.addEventListener("visibilitychange", cover);
    fill(
      element,
      qrCode(linkTo(base, keyFragment(key, words)), "QR code of the key"),
      h("p", { class: "caption code" }, formatCode(key)),
    );
  }

  if (isShown) show();
  else cover();
  return element;
}

/** @type {(base: string | null, fragment: string) => HTMLElement} */
function linkActions(base, fragment) {
  const link = linkTo(base ?? HERE, fragment);
  const copy = button("Copy link", async () => {
    await navigator.clipboard.writeText(link);
    copy.textContent = "Copied";
  });
  const isElsewhere = site.publicUrl && site.publicUrl !== HERE;
  return h(
    "div",
    { class: "row fill" },
    base && navigator.clipboard && copy,
    isElsewhere && h("a", { class: "button", href: link }, "Open in the offline app"),
  );
}

/** @type {(key: Key, words: string[] | null) => Promise<void>} */
export async function shareKey(key, words) {
  const base = await phoneUrl();
  const what = words ? "the key and its words" : "the key";
  openDialog(
    "Spymasters only",
    secretCode(base, key, words, true),
    h("p", {}, `Whoever scans this has ${what}.`),
    reachNote(base),
    linkActions(base, keyFragment(key, words)),
  ).classList.add("share");
}

/**
 * Share a link that holds words and no key, so that anyone may see it.
 * @type {(title: string, text: string, fragment: string) => Promise<void>}
 */
export async function shareWords(title, text, fragment) {
  const base = await phoneUrl();
  openDialog(
    title,
    h("div", { class: "secret" }, qrCode(linkTo(base, fragment), "QR code of the words")),
    h("p", {}, text),
    reachNote(base),
    linkActions(base, fragment),
  ).classList.add("share");
}
