// Cache first: a hanging network must never delay a key. A new release waits until it is asked in.

// Filled in by webapp/site.py.
const RELEASE = { hash: "", files: [""] };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Other sites may share this origin, and their caches are not ours to delete.
const PREFIX = `spymaster-app ${worker.registration.scope} `;
const CACHE = PREFIX + RELEASE.hash;
const URLS = RELEASE.files.map((file) => new URL(file, worker.registration.scope).href);

/** Fetch whatever the cache lacks; all of it or none. */
async function fillCache() {
  const cache = await caches.open(CACHE);
  const held = new Set((await cache.keys()).map((request) => request.url));
  const missing = URLS.filter((url) => !held.has(url));
  await cache.addAll(missing.map((url) => new Request(url, { cache: "no-cache" })));
}

async function takeOver() {
  const stale = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(stale.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

worker.addEventListener("install", (event) => event.waitUntil(fillCache()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));

worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const url = origin + pathname.replace(/index\.html$/, "");
  if (event.request.method !== "GET" || !URLS.includes(url)) return;
  const cached = caches.match(url, { cacheName: CACHE, ignoreVary: true });
  event.respondWith(cached.then((response) => response ?? fetch(event.request)));
});

worker.addEventListener("message", (event) => {
  if (event.data === "update") worker.skipWaiting();
  if (event.data === "ready?") {
    /** @param {boolean} ready */
    const answer = (ready) => () => event.ports[0].postMessage(ready);
    event.waitUntil(fillCache().then(answer(true), answer(false)));
  }
});
