/**
 * The service worker. Pages and code always come from the network, so nothing can go stale.
 * It keeps only the offline page and its styles, and shows them when the network fails.
 */

const worker = /** @type {any} */ (globalThis);
const CACHE = "offline";
const OFFLINE_PAGE = "/offline/";
const VERSION = /^\/static\/[0-9a-f]{12}\//;
const STYLES = ["tokens", "base", "controls", "parts", "mishap"].map(
  (name) => `/static/site/${name}.css`,
);

async function keepOfflinePage() {
  const cache = await caches.open(CACHE);
  await cache.addAll([OFFLINE_PAGE, ...STYLES]);
}

/**
 * @param {Promise<Response>} answer
 * @param {string} kept what to show instead, if no answer comes
 */
async function orKept(answer, kept) {
  try {
    return await answer;
  } catch {
    return (await caches.match(kept, { ignoreVary: true })) ?? Response.error();
  }
}

worker.addEventListener("install", (/** @type {any} */ event) => {
  worker.skipWaiting();
  event.waitUntil(keepOfflinePage());
});

// A page says so when the language or the theme has changed.
worker.addEventListener("message", (/** @type {any} */ event) => {
  event.waitUntil(keepOfflinePage());
});

worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const { request } = event;
  const pathname = new URL(request.url).pathname.replace(VERSION, "/static/");
  if (request.method !== "GET") return;
  if (request.mode === "navigate") event.respondWith(orKept(fetch(request), OFFLINE_PAGE));
  else if (STYLES.includes(pathname)) event.respondWith(orKept(fetch(request), pathname));
});
