/** The entry for Node's worker. */

/** @import { Port } from "../www/js/adapters/search-worker.js" */
import { parentPort } from "node:worker_threads";
import { answerQuestions } from "../www/js/adapters/search-worker.js";

// Node's ports have `onmessage`, though its types leave that out.
answerQuestions(/** @type {Port} */ (/** @type {unknown} */ (parentPort)));
