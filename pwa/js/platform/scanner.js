// Reading QR codes. The decoder is large, so this is loaded only by the screen that scans.

import decodeQR from "qr/decode.js";
import { frameLoop, QRCamera, QRCanvas } from "qr/dom.js";

const PHOTO_PIXELS = 2000;
// The library's default is the screen's size in CSS pixels, too coarse for a code that holds words.
const CAMERA = { facingMode: "environment", width: { ideal: 1280 }, height: { ideal: 720 } };

/** @type {(video: HTMLVideoElement, signal: AbortSignal, onText: (text: string) => void) => Promise<void>} */
export async function watchCamera(video, signal, onText) {
  const camera = new QRCamera(video, await navigator.mediaDevices.getUserMedia({ video: CAMERA }));
  if (signal.aborted) return camera.stop();
  const canvas = new QRCanvas();
  const stop = frameLoop(async () => {
    const text = await camera.readFrame(canvas, true);
    if (typeof text === "string" && !signal.aborted) onText(text);
  }, video);
  signal.addEventListener("abort", () => {
    stop();
    camera.stop();
  });
}

/** @type {(file: File) => Promise<string | null>} */
export async function readPhoto(file) {
  try {
    const photo = await createImageBitmap(file);
    const scale = Math.min(1, PHOTO_PIXELS / Math.max(photo.width, photo.height));
    const [width, height] = [photo.width, photo.height].map((side) => Math.round(side * scale));
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    pen.drawImage(photo, 0, 0, width, height);
    return decodeQR(pen.getImageData(0, 0, width, height), { effort: Infinity, timeLimit: 3000 });
  } catch {
    return null;
  }
}
