/** The entry for the page on disk and for the single file, which hold everything in one script. */

import { openDB } from "idb";
import { spawnEmbeddedWorker } from "./adapters/embedded-worker.js";
import { main } from "./main.js";

main({
  coreUrl: new URL("../pkg/tic_tac_toe_bg.wasm", import.meta.url),
  loadWorker: async () => spawnEmbeddedWorker,
  openDB,
});
