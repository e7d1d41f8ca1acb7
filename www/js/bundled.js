/**
 * The entry for every form of the page that scripts/dist.js writes. The bundle is one function, whose own text
 * is the worker's script too. So the bindings are carried once, and a running page fetches nothing: it works
 * from disk, and a later release cannot get mixed into it.
 */

import { keepOffline } from "../offline/register.js";
import { fetchUpdate } from "../offline/update.js";
import { answerQuestions } from "./adapters/search-worker.js";
import { main } from "./main.js";

async function startPage() {
  const { wasmUrl, offline } = BUILD;
  const workerUrl = URL.createObjectURL(new Blob([`(${wholeBundle})()`], { type: "text/javascript" }));
  await main(wasmUrl, () => new Worker(workerUrl), offline ? fetchUpdate : undefined);
  if (offline) keepOffline(offline);
}

if (self.document) startPage();
else answerQuestions(self);
