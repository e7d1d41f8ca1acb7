/** The worker's end of a search. */

import { answer } from "../core/questions.js";
import { linkWasmNow } from "../core/wasm.js";

/** @typedef {{ onmessage: ((event: MessageEvent) => void) | null, postMessage(message: unknown): void }} Port */

/**
 * The first message is the compiled wasm, and each later one a question. Whatever is thrown reaches the other
 * end as the worker's `error` event.
 * @param {Port} port
 */
export function answerQuestions(port) {
  port.onmessage = ({ data: modules }) => {
    linkWasmNow(modules);
    port.onmessage = ({ data: question }) => answer(question, (reply) => port.postMessage(reply));
  };
}
