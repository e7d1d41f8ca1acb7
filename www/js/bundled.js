/** The entry for every form of the page that scripts/dist.js writes. */

import { keepOffline, releaseOf } from "../offline/register.js";
import { fetchUpdate } from "../offline/update.js";
import { main } from "./main.js";

async function start() {
  // The bundle carries the worker's script as text, since a page on disk cannot start a worker from a file.
  const workerUrl = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));
  const wasmUrl = new URL("../pkg/tic_tac_toe_bg.wasm", import.meta.url);
  const release = releaseOf(document);
  await main(wasmUrl, () => new Worker(workerUrl), release ? fetchUpdate : undefined);
  if (release) keepOffline(release);
}

start();
