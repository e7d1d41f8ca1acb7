/** @import { Relay } from "./controller/live.js" */
/** @import { EngineFile } from "./core/bindings.js" */
/** @import { Modules } from "./core/wasm.js" */

import { Database } from "./adapters/database.js";
import { EngineLoader } from "./adapters/engine-loader.js";
import { Search } from "./adapters/search.js";
import { sharingReviews } from "./adapters/shared-review.js";
import { WorkerPool } from "./adapters/worker-pool.js";
import { runController } from "./controller/controller.js";
import { fetchFile } from "./core/downloads.js";
import { compileWasm, expectEngine, linkEngine, linkWasm } from "./core/wasm.js";
import { VERSION } from "./storage/fields.js";
import { createPage, loadEngineViews, showLoadFailure, showLoading } from "./views/page.js";

/**
 * @param {object} host
 * @param {URL} host.coreUrl
 * @param {URL} [host.engineUrl] Only the hosted site has its engine apart from the core.
 * @param {Record<EngineFile, URL>} [host.engineFileUrls] And the engine's data files too.
 * @param {() => Promise<() => Worker>} host.loadWorker Gives the way to start one. It is wanted with the engine.
 * @param {typeof import("idb").openDB} host.openDB
 * @param {() => Promise<boolean>} [host.fetchUpdate] Only the hosted site has one.
 * @param {Relay | null} [host.relay] Only the hosted site can have one.
 */
export async function main({
  coreUrl,
  engineUrl,
  engineFileUrls,
  loadWorker,
  openDB,
  fetchUpdate = async () => false,
  relay = null,
}) {
  /** @type {Modules} */
  let modules;
  try {
    modules = { core: await compileWasm(coreUrl) };
    await Promise.all([linkWasm(modules.core), !engineUrl && loadEngineViews()]);
  } catch (error) {
    return showLoadFailure(error);
  }
  if (engineUrl) expectEngine();
  /** @type {() => Worker} */
  let spawnWorker;
  async function loadEngine() {
    const [engine, spawn] = await Promise.all([
      engineUrl && compileWasm(engineUrl),
      loadWorker(),
      loadEngineViews(),
    ]);
    spawnWorker = spawn;
    if (!engine) return;
    modules.engine = engine;
    // The page answers by itself where no worker will start.
    await linkEngine(engine);
  }
  /** @param {EngineFile} name */
  const loadFile = async (name) =>
    engineFileUrls && new Uint8Array(await (await fetchFile(engineFileUrls[name])).arrayBuffer());
  const engineLoader = new EngineLoader(loadEngine, loadFile);
  // Until the page has started, it has no notices.
  engineLoader.onFailure = showLoadFailure;
  engineLoader.onWait = showLoading;
  /** @param {{ maxIdle: number }} [options] */
  const newSearch = (options) =>
    engineLoader.guard(new Search(new WorkerPool(modules, () => spawnWorker(), options)));
  await runController({
    search: newSearch(),
    // Reviews, proofs and files are rare and take much memory, so their workers end with each answer.
    reviewer: sharingReviews(() => newSearch({ maxIdle: 0 }), navigator.hardwareConcurrency),
    prover: newSearch({ maxIdle: 0 }),
    reader: newSearch({ maxIdle: 0 }),
    batchWorkers: { newSearch: () => newSearch({ maxIdle: 0 }), cores: navigator.hardwareConcurrency },
    engineLoader,
    database: new Database(openDB, VERSION),
    relay,
    fetchUpdate,
    createView: createPage,
  });
}
