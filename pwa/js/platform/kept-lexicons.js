// The lexicons kept on this phone, in a cache of their own that app updates leave alone.

import { bytesToHex } from "@noble/hashes/utils.js";
import { InputError } from "../game/errors.js";
import { t } from "../game/messages.js";

const STALL_MS = 30_000;

/** Plain HTTP has no caches. */
export const canKeep = "caches" in globalThis;

/** @param {string} root Where the app lives. */
export function keptLexicons(root) {
  const cacheName = `spymaster-lexicon ${root}`;
  /** @param {string} name The English one has the address that the first release gave it. */
  const entry = (name) => `${root}kept-lexicon${name === "english" ? "" : `-${name}`}`;
  return {
    /** @param {string} name */
    get: async (name) =>
      canKeep ? caches.match(entry(name), { cacheName }).catch(() => undefined) : undefined,

    /** @param {string} name */
    remove: async (name) => (await caches.open(cacheName)).delete(entry(name)),

    /**
     * Nothing is stored until the whole file has arrived and its hash is right.
     * @param {string} name
     * @param {{ path: string, sha256: string }} lexicon
     * @param {(bytes: number) => void} onProgress
     * @param {AbortSignal} signal
     */
    async keep(name, { path, sha256 }, onProgress, signal) {
      const file = await download(new URL(path, root), onProgress, signal).catch(() => {
        throw new InputError(t("The download stopped. Check the connection and try again."));
      });
      if ((await digest(file)) !== sha256) {
        throw new InputError(
          t("The download was damaged, or the app needs its update. Try again."),
        );
      }
      const cache = await caches.open(cacheName);
      await cache.put(entry(name), new Response(file, { headers: { ETag: sha256 } })).catch(() => {
        throw new InputError(t("There is no room on this phone. Free some space and try again."));
      });
      navigator.storage?.persist?.();
    },
  };
}

/** @param {Blob} file */
async function digest(file) {
  const bytes = new Uint8Array(await crypto.subtle.digest("SHA-256", await file.arrayBuffer()));
  return bytesToHex(bytes);
}

/** @type {(url: URL, onProgress: (bytes: number) => void, signal: AbortSignal) => Promise<Blob>} */
async function download(url, onProgress, signal) {
  const stopper = new AbortController();
  const stop = () => stopper.abort();
  signal.addEventListener("abort", stop);
  let stall = setTimeout(stop, STALL_MS);
  const response = await fetch(url, { cache: "no-store", signal: stopper.signal });
  if (!response.ok || !response.body) throw new Error(response.statusText);
  const reader = response.body.getReader();
  const chunks = [];
  let bytes = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    clearTimeout(stall);
    stall = setTimeout(stop, STALL_MS);
    chunks.push(next.value);
    bytes += next.value.length;
    onProgress(bytes);
  }
  return new Blob(chunks);
}
