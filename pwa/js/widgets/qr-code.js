// QR codes on screen. One that gives away a key covers itself.

import encodeQR from "qr";
import { InputError } from "../game/errors.js";
import { t } from "../game/messages.js";
import { button, fill, h } from "./dom.js";

const SECRET_MS = 30_000;
const QUIET_ZONE = 4;
// The most bytes that a QR code holds at medium error correction.
const QR_BYTES = 2331;

/** @type {(text: string, label: string) => HTMLCanvasElement} */
export function qrCode(text, label) {
  if (new TextEncoder().encode(text).length > QR_BYTES) {
    throw new InputError(
      t("These words are too long for a QR code. Shorten the longest, or copy the link."),
    );
  }
  const rows = encodeQR(text, "raw", { ecc: "medium", border: QUIET_ZONE });
  const size = { width: rows.length, height: rows.length };
  const canvas = h("canvas", { class: "qr", role: "img", "aria-label": label, ...size });
  const pixels = rows.flat().flatMap((isDark) => [...Array(3).fill(isDark ? 0 : 255), 255]);
  const image = new ImageData(Uint8ClampedArray.from(pixels), rows.length);
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  return canvas;
}

/**
 * A key's QR code and code, which give the key to whoever sees them.
 * @type {(link: string, code: string, isShown: boolean) => HTMLElement}
 */
export function secretCode(link, code, isShown) {
  const element = h("div", { class: "qr-frame" });
  const picture = qrCode(link, t("QR code of the key"));
  let timer = 0;

  function cover() {
    clearTimeout(timer);
    document.removeEventListener("visibilitychange", cover);
    fill(
      element,
      h("div", { class: "qr back" }, button(t("Show QR code"), show, { class: "show" })),
      h("p", { class: "caption muted" }, t("Covered, so that guessers cannot scan it")),
    );
  }

  function show() {
    timer = setTimeout(cover, SECRET_MS);
    document.addEventListener("visibilitychange", cover);
    fill(element, picture, h("p", { class: "caption code" }, code));
  }

  if (isShown) show();
  else cover();
  return element;
}
