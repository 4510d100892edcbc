// Keeps one whole version of the site, so that it opens at once and offline.

// `make web` fills these in. A new version changes this file, which is how browsers notice an update.
const VERSION = "@VERSION@";
const FILES = "@FILES@".split(" ");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const CACHE_PREFIX = `purrfait ${worker.registration.scope} `;
const CACHE = CACHE_PREFIX + VERSION;

/** @returns {Promise<void>} */
async function download() {
  const cache = await caches.open(CACHE);
  // Past the browser's own cache, which may hold files of the version before.
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
}

/** @returns {Promise<void>} */
async function dropOtherVersions() {
  const stale = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(stale.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * A browser that is short of room may empty the cache and keep the worker.
 * @returns {Promise<void>}
 */
async function refill() {
  const kept = await (await caches.open(CACHE)).keys();
  // All of it, because the host may have a newer version by now.
  if (kept.length < FILES.length) await download();
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function answer(request) {
  // If that fails, what is left may still be enough to play.
  if (request.mode === "navigate") await refill().catch(() => undefined);
  // The page is kept as "./", because many hosts redirect index.html and a redirect cannot answer a navigation.
  const url = request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  return (await caches.match(url, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(download()));
worker.addEventListener("message", (event) => event.waitUntil(worker.skipWaiting()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherVersions()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
});
