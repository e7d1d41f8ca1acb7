/** The entry for dist/site/. Its wasm is in the parts that scripts/split-wasm.js makes. */

import { openDB } from "idb";
import { keepOffline, releaseOf } from "../offline/register.js";
import { fetchUpdate } from "../offline/update.js";
import { importOnDemand } from "./core/downloads.js";
import { main } from "./main.js";

/** The page itself names the relay, so a link can never choose it. */
function siteRelay() {
  const address = document.querySelector('meta[name="relay"]')?.getAttribute("content");
  if (!address) return null;
  const url = new URL(address, location.href).href.replace(/^http/, "ws");
  return { url, load: () => importOnDemand(() => import("./relay/live.js"), "live") };
}

async function start() {
  await main({
    coreUrl: new URL("../pkg/core.wasm", import.meta.url),
    engineUrl: new URL("../pkg/engine.wasm", import.meta.url),
    engineFileUrls: {
      network: new URL("../pkg/network.bin", import.meta.url),
      book: new URL("../pkg/book.bin", import.meta.url),
    },
    loadWorker: () => importOnDemand(() => import("./adapters/embedded-worker.js"), "spawnEmbeddedWorker"),
    openDB,
    fetchUpdate,
    relay: siteRelay(),
  });
  const release = releaseOf(document);
  if (release) keepOffline(release);
}

start();
