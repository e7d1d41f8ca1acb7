import { Search } from "./adapters/search.js";
import { localStore } from "./adapters/storage.js";
import { WorkerPool } from "./adapters/worker-pool.js";
import { runController } from "./controller/controller.js";
import { Memory } from "./controller/memory.js";
import { compileWasm, linkWasm } from "./core/wasm.js";
import { createPage, showLoadFailure } from "./views/page.js";

/**
 * @param {string | URL} wasmUrl
 * @param {() => Worker} spawnWorker
 * @param {() => Promise<boolean>} [fetchUpdate] Only the hosted site has one.
 */
export async function main(wasmUrl, spawnWorker, fetchUpdate = async () => false) {
  let module;
  try {
    module = await compileWasm(wasmUrl);
    await linkWasm(module);
  } catch (error) {
    return showLoadFailure(error);
  }
  runController({
    search: new Search(new WorkerPool(module, spawnWorker)),
    // Reviews are rare and take much memory, so their worker ends with each answer.
    reviewer: new Search(new WorkerPool(module, spawnWorker, { maxIdle: 0 })),
    reader: new Search(new WorkerPool(module, spawnWorker, { maxIdle: 0 })),
    memory: new Memory(localStore),
    fetchUpdate,
    createView: createPage,
  });
}
