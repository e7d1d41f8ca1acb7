/**
 * A bundle carries the worker's script as text. A blob has the page's own origin, so the worker starts wherever the
 * bundle came from: a host, a CDN or the disk.
 */

/** @type {string | undefined} */
let scriptUrl;

export function spawnEmbeddedWorker() {
  scriptUrl ??= URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));
  return new Worker(scriptUrl);
}
