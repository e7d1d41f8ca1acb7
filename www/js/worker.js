/** The search worker. Its first message is the compiled core, and each later one a question. */

import { answer } from "./core/questions.js";
import { linkWasm } from "./core/wasm.js";

/** @type {Promise<void> | undefined} */
let linked;

self.onmessage = async ({ data }) => {
  try {
    if (!linked) {
      linked = linkWasm(data);
      return await linked;
    }
    await linked;
    answer(data, (reply) => self.postMessage(reply));
  } catch (error) {
    // A rejected promise would stay in here; this reaches the page as the worker's `error` event.
    reportError(error);
  }
};
