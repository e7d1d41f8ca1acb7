/**
 * Keeps one whole release for offline play. The page carries its scripts and styles inside it, and names
 * its wasm by content, so two releases cannot mix.
 */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const { scope } = worker.registration;
/** Copies of the game under other paths of this origin have caches of their own. */
const PREFIX = `tic-tac-toe ${scope} `;
const CACHE = PREFIX + RELEASE.id;
const PAGE = "index.html";

/** Fails on a site that is only half deployed, which leaves the release before in charge. */
async function install() {
  const files = Object.entries(RELEASE.files).map(async ([name, integrity]) => {
    const response = await fetch(name, { cache: "reload", integrity });
    const body = await response.blob();
    const isStale = name === PAGE && !(await body.text()).includes(RELEASE.id);
    if (!response.ok || isStale) throw new Error(`${name} is not of this release`);
    // A fresh response, since a redirected one may not answer a navigation.
    return { name, response: new Response(body) };
  });
  const fetched = await Promise.all(files);
  const cache = await caches.open(CACHE);
  await Promise.all(fetched.map(({ name, response }) => cache.put(name, response)));
  await worker.skipWaiting();
}

/** The release before stays, as a page of it may be loading its wasm at this moment. */
async function dropOldReleases() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
}

/** @param {Request} request */
async function respond(request) {
  const path = request.url.replace(/[?#].*/s, "");
  const url = path === scope ? scope + PAGE : path;
  const kept = await caches.match(url, { cacheName: CACHE });
  return kept ?? (url.endsWith(".wasm") ? await caches.match(url) : undefined) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOldReleases()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method === "GET" && request.url.startsWith(scope)) event.respondWith(respond(request));
});
