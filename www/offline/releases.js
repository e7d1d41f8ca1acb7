/** The releases that the service worker keeps, each in a cache of its own. Any entry may vanish at any time. */

const { scope } = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self)).registration;

export const PAGE = "index.html";
/** Copies of the game under other paths of this origin have caches of their own. */
const PREFIX = `tic-tac-toe ${scope} `;

/** A link to one of the site's scripts or data files. */
const PRELOAD = /href="?(assets\/[\w.-]+)/g;

/** @param {Release} release */
const cacheOf = (release) => PREFIX + release.id;

/** @type {(cacheName: string, name: string) => Promise<Response | undefined>} */
const fileIn = (cacheName, name) => caches.match(scope + name, { cacheName });

/**
 * Downloads what is missing of a release. If the host lacks any of that, it fails and keeps nothing.
 * @param {Release} release
 */
export async function keep(release) {
  const names = Object.keys(release.files);
  const kept = await Promise.all(names.map((name) => fileIn(cacheOf(release), name)));
  const downloads = names
    .filter((_, index) => !kept[index])
    .map(async (name) => ({ name, response: await download(release, name) }));
  const downloaded = await Promise.all(downloads);
  const cache = await caches.open(cacheOf(release));
  await Promise.all(downloaded.map(({ name, response }) => cache.put(scope + name, response)));
}

/** @type {(release: Release, name: string) => Promise<Response>} */
async function download(release, name) {
  const integrity = release.files[name];
  // The page has just fetched some of these. Where a hash can vouch for it, the HTTP cache's copy will do.
  const response = await fetch(scope + name, { cache: integrity ? "no-cache" : "reload", integrity });
  const body = await response.blob();
  const isOtherPage = name === PAGE && !(await body.text()).includes(release.id);
  if (!response.ok || isOtherPage) throw new Error(`${name} is not of this release`);
  // A fresh response, since a redirected one may not answer a navigation.
  return new Response(body);
}

/** @param {Release} release */
export const keptPage = (release) => playablePageIn(cacheOf(release));

export const newestKeptPage = () => newest(playablePageIn);

/** @param {string} name */
export const newestKeptFile = (name) => newest((cacheName) => fileIn(cacheName, name));

/**
 * The previous release stays, since a page of it may still be open and load a file on demand.
 * @param {Release} current
 */
export async function dropOldReleases(current) {
  const others = (await cachesOldestFirst()).filter((name) => name !== cacheOf(current));
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
}

/**
 * The cached page, if the files that it preloads are cached too. It cannot start without them, and the host
 * may no longer have them.
 * @param {string} cacheName
 */
async function playablePageIn(cacheName) {
  const page = await fileIn(cacheName, PAGE);
  if (!page) return undefined;
  const preloads = [...(await page.clone().text()).matchAll(PRELOAD)];
  const files = await Promise.all(preloads.map(([, name = ""]) => fileIn(cacheName, name)));
  return files.every(Boolean) ? page : undefined;
}

/** @param {(cacheName: string) => Promise<Response | undefined>} findIn */
async function newest(findIn) {
  const found = await Promise.all((await cachesOldestFirst()).map(findIn));
  return found.findLast(Boolean);
}

async function cachesOldestFirst() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}
