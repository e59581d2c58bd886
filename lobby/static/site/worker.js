/**
 * The service worker. Pages and code always come from the network, so nothing can go stale.
 * It keeps only the offline page and its styles, and shows them when the network fails.
 * It also shows pushes, whose content is written in `lobby/inbox/push.py`.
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

/** @param {{title: string, text: string, path: string, tag: string, read: string}} push */
async function showPush({ title, text, path, tag, read }) {
  // Safari shows a second notification with the same tag beside the first.
  for (const earlier of await worker.registration.getNotifications({ tag })) earlier.close();
  await worker.registration.showNotification(title, {
    body: text,
    icon: "/static/site/icon-192.png",
    tag,
    renotify: true,
    data: { path, read },
    // Where a browser knows this, it follows it at a tap. A closed iPhone app ignores `openWindow`.
    navigate: new URL(read, location.origin).href,
  });
}

/**
 * In a window that shows it already, or else in one that only waits, or else in a new one. A game
 * or a form is never replaced.
 * @param {string} path
 */
async function openPage(path) {
  /** @type {any[]} */
  const windows = await worker.clients.matchAll({ type: "window" });
  const showing = (/** @type {string[]} */ ...paths) =>
    windows.find(({ url }) => paths.includes(new URL(url).pathname));
  const [there, idle] = [showing(path), showing("/", "/inbox/")];
  if (there) return there.focus();
  return idle ? Promise.all([idle.focus(), idle.navigate(path)]) : worker.clients.openWindow(path);
}

worker.addEventListener("push", (/** @type {any} */ event) => {
  event.waitUntil(showPush(event.data.json()));
});

worker.addEventListener("notificationclick", (/** @type {any} */ event) => {
  const { path, read } = event.notification.data;
  event.notification.close();
  event.waitUntil(Promise.allSettled([openPage(path), fetch(read, { redirect: "manual" })]));
});
