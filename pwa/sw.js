// Cache first: a hanging network must never delay a key. A new release waits until it is asked in.

// Filled in by webapp/site.py.
const RELEASE = { hash: "", files: [""], ofLanguages: [""] };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Other sites may share this origin, and their caches are not ours to delete.
const PREFIX = `spymaster-app ${worker.registration.scope} `;
const CACHE = PREFIX + RELEASE.hash;
/** @param {string} file */
const address = (file) => new URL(file, worker.registration.scope).href;
const [FOR_ALL, OF_LANGUAGES] = [RELEASE.files.map(address), RELEASE.ofLanguages.map(address)];

/**
 * Fetch whatever the cache lacks; all of it or none.
 * @param {string[]} extras The files of the languages that this phone uses.
 */
async function fillCache(extras) {
  const cache = await caches.open(CACHE);
  const held = new Set((await cache.keys()).map((request) => request.url));
  const missing = [...FOR_ALL, ...extras].filter((url) => !held.has(url));
  await cache.addAll(missing.map((url) => new Request(url, { cache: "no-cache" })));
}

/** A new release keeps the languages that the last one had. */
async function install() {
  const copies = await Promise.all(
    OF_LANGUAGES.map((url) => caches.match(url, { ignoreVary: true })),
  );
  await fillCache(OF_LANGUAGES.filter((_, at) => copies[at]));
}

async function takeOver() {
  const stale = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(stale.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));

worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const url = origin + pathname.replace(/index\.html$/, "");
  if (event.request.method !== "GET" || ![...FOR_ALL, ...OF_LANGUAGES].includes(url)) return;
  const cached = caches.match(url, { cacheName: CACHE, ignoreVary: true });
  event.respondWith(cached.then((response) => response ?? fetch(event.request)));
});

worker.addEventListener("message", (event) => {
  if (event.data === "update") return worker.skipWaiting();
  // Any other message names the page's language, and asks whether the app is ready offline in it.
  const own = OF_LANGUAGES.filter((url) => url.endsWith(`-${event.data.language}.json`));
  /** @param {boolean} isReady */
  const answer = (isReady) => () => event.ports[0].postMessage(isReady);
  event.waitUntil(fillCache(own).then(answer(true), answer(false)));
});
