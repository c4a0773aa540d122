// The service worker. It has a page for when the site cannot be reached. It keeps nothing else, so it can leave nothing stale.

/** @typedef {Event & {request: Request, waitUntil(work: Promise<unknown>): void, respondWith(answer: Promise<Response>): void}} WorkerEvent */

const worker =
  /** @type {{skipWaiting(): void, addEventListener(type: string, act: (event: WorkerEvent) => void): void}} */ (
    /** @type {unknown} */ (self)
  );

/** The worker's address names the version and the language, so a change of either installs it anew. */
const PAGE = new URL(`offline${location.search}`, location.href).href;
/** Sites under two paths of one host share their caches. */
const OWN = PAGE.split("?")[0];

async function install() {
  const cache = await caches.open(PAGE);
  await cache.add(PAGE);
  const html = (await (await cache.match(PAGE))?.text()) ?? "";
  await cache.addAll([...new Set(html.match(/[^"]+\?offline/g))]);
  worker.skipWaiting();
}

async function forgetEarlier() {
  const earlier = (await caches.keys()).filter((name) => name.startsWith(OWN) && name !== PAGE);
  await Promise.all(earlier.map((name) => caches.delete(name)));
}

/** @param {Request | string} request */
async function kept(request) {
  return (await caches.match(request, { ignoreVary: true })) ?? Response.error();
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(forgetEarlier()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.mode === "navigate" && request.method === "GET")
    event.respondWith(fetch(request).catch(() => kept(PAGE)));
  else if (request.url.endsWith("?offline")) event.respondWith(kept(request));
});
