/** The workers that every `Engine` and every board element in a browser share. */

import { WorkerPool } from "../adapters/worker-pool.js";
import { compiledCore } from "./core.js";

/** @type {string | undefined} */
let workerUrl;

/** A blob has the page's own origin, so it starts wherever this script came from: a CDN, a bundle or the disk. */
function spawn() {
  workerUrl ??= URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));
  return new Worker(workerUrl);
}

export const webWorkers = new WorkerPool(compiledCore, spawn);
