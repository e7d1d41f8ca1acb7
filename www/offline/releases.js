/** The releases that the service worker keeps, each in a cache of its own. Any entry may vanish at any time. */

const { scope } = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self)).registration;

export const PAGE = "index.html";
/** Copies of the game under other paths of this origin have caches of their own. */
const PREFIX = `tic-tac-toe ${scope} `;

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
  const response = await fetch(scope + name, { cache: "reload", integrity: release.files[name] });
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
 * The release before stays, as a page of it may be loading its wasm at this moment.
 * @param {Release} current
 */
export async function dropOldReleases(current) {
  const others = (await cachesOldestFirst()).filter((name) => name !== cacheOf(current));
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
}

/**
 * A page is of no use without its wasm, which the host may no longer have.
 * @param {string} cacheName
 */
async function playablePageIn(cacheName) {
  const files = await (await caches.open(cacheName)).keys();
  return files.some(({ url }) => url.endsWith(".wasm")) ? fileIn(cacheName, PAGE) : undefined;
}

/** @param {(cacheName: string) => Promise<Response | undefined>} findIn */
async function newest(findIn) {
  const found = await Promise.all((await cachesOldestFirst()).map(findIn));
  return found.findLast(Boolean);
}

async function cachesOldestFirst() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}
