/** The entry for dist/site/. Its wasm is in the two parts that scripts/split-wasm.js makes. */

import { openDB } from "idb";
import { keepOffline, releaseOf } from "../offline/register.js";
import { fetchUpdate } from "../offline/update.js";
import { spawnEmbeddedWorker } from "./adapters/embedded-worker.js";
import { main } from "./main.js";

async function start() {
  await main({
    coreUrl: new URL("../pkg/core.wasm", import.meta.url),
    engineUrl: new URL("../pkg/engine.wasm", import.meta.url),
    spawnWorker: spawnEmbeddedWorker,
    openDB,
    fetchUpdate,
  });
  const release = releaseOf(document);
  if (release) keepOffline(release);
}

start();
