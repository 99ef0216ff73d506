// The app's own scanner. An installed app on iOS never receives links from the camera app.

import decodeQR from "../../vendor/qr/decode.js";
import { frameLoop, QRCamera, QRCanvas } from "../../vendor/qr/dom.js";
import { InputError } from "../game/errors.js";
import { h } from "./dom.js";
import { pictureButton } from "./forms.js";
import { joinForm, openLink } from "./join.js";
import { loadStyles } from "./lazy.js";
import { explain, page } from "./page.js";

const PHOTO_PIXELS = 2000;
// The library's default is the screen's size in CSS pixels, too coarse for a code that holds words.
const CAMERA = { facingMode: "environment", width: { ideal: 1280 }, height: { ideal: 720 } };

loadStyles("css/share.css");

/** @type {import("../main.js").Screen} */
export function screen(_, signal) {
  const video = h("video", { class: "viewfinder", "aria-label": "Camera", playsinline: true });
  const problem = h("p", { class: "notice warning", role: "alert" });
  /** @param {unknown} error */
  const report = (error) => {
    problem.textContent = explain(error);
  };

  watchCamera(video, signal, report).catch(() => {
    video.hidden = true;
    problem.textContent = isSecureContext
      ? "The camera is not available. Allow it in the browser's settings, or use a photo."
      : "This address is plain HTTP, so the browser gives it no live camera. Use a photo.";
  });
  return page(
    { title: "Scan a QR code" },
    video,
    problem,
    pictureButton("Use a photo of the code", (file) =>
      readPhoto(file).then(openLink).catch(report),
    ),
    joinForm(false),
  );
}

/** @type {(video: HTMLVideoElement, signal: AbortSignal, report: (error: unknown) => void) => Promise<void>} */
async function watchCamera(video, signal, report) {
  const camera = new QRCamera(video, await navigator.mediaDevices.getUserMedia({ video: CAMERA }));
  if (signal.aborted) return camera.stop();
  const canvas = new QRCanvas();
  const stop = frameLoop(async () => {
    const text = await camera.readFrame(canvas, true);
    try {
      if (typeof text === "string" && !signal.aborted) openLink(text);
    } catch (error) {
      report(error);
    }
  }, video);
  signal.addEventListener("abort", () => {
    stop();
    camera.stop();
  });
}

/** @param {File} file */
async function readPhoto(file) {
  try {
    const photo = await createImageBitmap(file);
    const scale = Math.min(1, PHOTO_PIXELS / Math.max(photo.width, photo.height));
    const [width, height] = [photo.width, photo.height].map((side) => Math.round(side * scale));
    const pen = /** @type {CanvasRenderingContext2D} */ (
      h("canvas", { width, height }).getContext("2d")
    );
    pen.drawImage(photo, 0, 0, width, height);
    return decodeQR(pen.getImageData(0, 0, width, height), { effort: Infinity, timeLimit: 3000 });
  } catch {
    throw new InputError("No QR code could be read in that picture. Try closer, and hold still.");
  }
}
