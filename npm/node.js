/** The package's entry for Node. Its `node:` import is in no file that a browser's bundler reads. */

/** @import { Thread } from "../www/js/adapters/worker-pool.js" */
import { Worker } from "node:worker_threads";
import { WorkerPool } from "../www/js/adapters/worker-pool.js";
import { compiledCore } from "../www/js/library/core.js";
import { BaseEngine } from "../www/js/library/engine.js";

export * from "../www/js/library/blocking.js";

/** @returns {Thread} Node's worker, in the shape of a browser's. */
function spawn() {
  const script = new URL(`data:text/javascript,${encodeURIComponent(NODE_WORKER_SOURCE)}`);
  // The program's own flags, such as --input-type or --import, are not meant for this script.
  const worker = new Worker(script, { execArgv: [] });
  /** @type {Thread} */
  const thread = {
    postMessage: (message) => worker.postMessage(message),
    terminate: () => worker.terminate(),
    onmessage: null,
    onerror: null,
  };
  worker.on("message", (data) => thread.onmessage?.(new MessageEvent("message", { data })));
  worker.on("error", () => thread.onerror?.(/** @type {ErrorEvent} */ (new Event("error"))));
  // While there is a question, the search's watchdog keeps Node alive.
  worker.unref();
  return thread;
}

const workers = new WorkerPool(compiledCore, spawn);

export class Engine extends BaseEngine {
  constructor() {
    super(workers);
  }
}
