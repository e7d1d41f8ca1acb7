/**
 * The entry for all that scripts/dist.js writes. The worker's source is carried along, so a running
 * page fetches nothing: it works from disk, and a later release cannot get mixed into it.
 */

import { keepOffline } from "../offline/register.js";
import { fetchUpdate } from "../offline/update.js";
import { main } from "./main.js";

const workerUrl = URL.createObjectURL(new Blob([BUILD.workerSource], { type: "text/javascript" }));

main(BUILD.wasmUrl, () => new Worker(workerUrl), BUILD.offline ? fetchUpdate : undefined).then(() => {
  if (BUILD.offline) keepOffline(BUILD.offline);
});
