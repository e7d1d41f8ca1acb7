/** The workers that every `Engine` and every board element in a browser share. */

import { spawnEmbeddedWorker } from "../adapters/embedded-worker.js";
import { WorkerPool } from "../adapters/worker-pool.js";
import { compiledCore } from "./core.js";

export const webWorkers = new WorkerPool(compiledCore, spawnEmbeddedWorker);
