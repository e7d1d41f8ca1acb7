/** The entry for the sources as they are, behind any static server. */

import { main } from "./main.js";

main({
  coreUrl: new URL("../pkg/tic_tac_toe_bg.wasm", import.meta.url),
  loadWorker: async () => () => new Worker(new URL("worker.js", import.meta.url), { type: "module" }),
  // The import map in index.html finds it in node_modules/. Before `npm ci`, the page plays without the device's storage.
  openDB: async (name, version, callbacks) => (await import("idb")).openDB(name, version, callbacks),
});
