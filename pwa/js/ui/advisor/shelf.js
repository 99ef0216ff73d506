// The lexicon kept on this phone: in a cache of its own, which app updates leave alone.

import { InputError } from "../../game/errors.js";

const ROOT = new URL("../../../", import.meta.url).href;
const CACHE = `spymaster-lexicon ${ROOT}`;
const ENTRY = `${ROOT}kept-lexicon`;
const STALL_MS = 30_000;

/** Plain HTTP has no caches. */
export const canKeep = "caches" in globalThis;

export const keptLexicon = async () =>
  canKeep ? caches.match(ENTRY, { cacheName: CACHE }).catch(() => undefined) : undefined;

export const removeLexicon = () => caches.delete(CACHE);

/**
 * Nothing is stored until the whole file has arrived and its hash is right.
 * @param {{ path: string, size: number, sha256: string }} lexicon
 * @param {(bytes: number) => void} onProgress
 * @param {AbortSignal} signal
 */
export async function keepLexicon({ path, sha256 }, onProgress, signal) {
  const file = await download(new URL(path, ROOT), onProgress, signal).catch(() => {
    throw new InputError("The download stopped. Check the connection and try again.");
  });
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await file.arrayBuffer()));
  if (Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("") !== sha256) {
    throw new InputError("The download was damaged, or the app needs its update. Try again.");
  }
  const cache = await caches.open(CACHE);
  await cache.put(ENTRY, new Response(file, { headers: { ETag: sha256 } })).catch(() => {
    throw new InputError("There is no room on this phone. Free some space and try again.");
  });
  navigator.storage?.persist?.();
}

/** @type {(url: URL, onProgress: (bytes: number) => void, signal: AbortSignal) => Promise<Blob>} */
async function download(url, onProgress, signal) {
  const stopper = new AbortController();
  const stop = () => stopper.abort();
  signal.addEventListener("abort", stop);
  let stall = setTimeout(stop, STALL_MS);
  let bytes = 0;
  const meter = new TransformStream({
    transform(chunk, controller) {
      clearTimeout(stall);
      stall = setTimeout(stop, STALL_MS);
      bytes += chunk.length;
      onProgress(bytes);
      controller.enqueue(chunk);
    },
  });
  const response = await fetch(url, { cache: "no-store", signal: stopper.signal });
  if (!response.ok) throw new Error(response.statusText);
  return new Response(response.body?.pipeThrough(meter)).blob();
}
