/**
 * Serves the game for offline play. Every script and data file is named by a hash of its content, so a page
 * can only get the files of its own release.
 */

import { dropOldReleases, keep, keptPage, newestKeptFile, newestKeptPage, PAGE } from "./releases.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { registration } = worker;

/**
 * A site that is only half deployed fails this, which leaves the release before in charge.
 * With none before, the worker starts without its files, and `restore` keeps what it can.
 */
async function install() {
  try {
    await keep(RELEASE);
  } catch (error) {
    if (registration.active) throw error;
  }
  await worker.skipWaiting();
}

/** It takes over the open pages too, so that a first visit can go offline and still load files on demand. */
async function activate() {
  await worker.clients.claim();
  await dropOldReleases(RELEASE);
}

/**
 * Another app on this origin may delete caches at any time, so every visit checks them.
 * @param {Release} visited The release that the visitor's page runs.
 */
async function restore(visited) {
  try {
    await keep(RELEASE);
  } catch {
    // The host may have moved on. Its new worker takes over, and until then the visited release serves.
    await Promise.allSettled([registration.update(), keep(visited)]);
  }
}

/** @param {Request} request */
async function respondWithPage(request) {
  const kept = await keptPage(RELEASE);
  if (kept) return kept;
  // The HTTP cache may hold a page whose files have since left the host.
  return fetch(request, { cache: "no-cache" }).catch(
    async () => (await newestKeptPage()) ?? Response.error(),
  );
}

/** @param {Request} request */
async function respond(request) {
  const name = request.url.slice(registration.scope.length).replace(/[?#].*/s, "");
  if (name === "" || name === PAGE) return respondWithPage(request);
  return (await newestKeptFile(name)) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
// A page sends its release, or null to a worker that it is waiting for.
worker.addEventListener("message", (event) =>
  event.waitUntil(event.data ? restore(event.data) : worker.skipWaiting()),
);
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method === "GET" && request.url.startsWith(registration.scope)) {
    event.respondWith(respond(request));
  }
});
