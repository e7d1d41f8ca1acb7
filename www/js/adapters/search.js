/** @import { Answer, Question, Reply } from "../core/questions.js" */
import { answer } from "../core/questions.js";

/**
 * A worker can die without an event, so one that is silent this long is taken for dead. A search sends
 * heartbeats, and may take as long as it needs.
 */
const SILENCE_MS = 6000;
const WORKER_TRIES = 3;

/** Puts one question at a time to a worker, and replaces a worker that dies or is no longer needed. */
export class Search {
  /** @type {Worker | null} */
  #worker = null;
  /** @type {{ question: Question, tell: (answer: Answer) => void, failures: number } | null} */
  #job = null;
  #watchdog = 0;
  #module;
  #spawn;
  #keepsWorker;

  /**
   * @param {WebAssembly.Module} module
   * @param {() => Worker} spawn
   * @param {object} [options]
   * @param {boolean} [options.keepsWorker] If not, its memory is given back after each answer.
   */
  constructor(module, spawn, { keepsWorker = true } = {}) {
    this.#module = module;
    this.#spawn = spawn;
    this.#keepsWorker = keepsWorker;
  }

  /**
   * @param {Question} question
   * @param {(answer: Answer) => void} tell
   */
  ask(question, tell) {
    this.abandon();
    this.#job = { question, tell, failures: 0 };
    this.#send();
  }

  /** A busy worker hears no message, so it is dropped, and the next question does not wait for it. */
  abandon() {
    if (this.#job) this.#dropWorker();
    this.#job = null;
  }

  #send() {
    const job = this.#job;
    if (!job) return;
    if (job.failures >= WORKER_TRIES) {
      // A page that pauses to think is better than a round that cannot go on.
      this.#watchdog = setTimeout(() => answer(job.question, (reply) => this.#receive(reply)));
      return;
    }
    try {
      this.#worker ??= this.#startWorker();
      this.#worker.postMessage(job.question);
      this.#watch(job.failures);
    } catch {
      this.#retry();
    }
  }

  #startWorker() {
    const worker = this.#spawn();
    worker.onmessage = ({ data }) => {
      if (worker === this.#worker) this.#receive(data);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      if (worker === this.#worker) this.#retry();
    };
    worker.postMessage(this.#module);
    return worker;
  }

  /** @param {Reply} reply */
  #receive(reply) {
    const job = this.#job;
    if (!job) return;
    clearTimeout(this.#watchdog);
    if (reply.kind === "heartbeat") return this.#watch(job.failures);
    if (reply.more) this.#watch(job.failures);
    else if (this.#keepsWorker) this.#job = null;
    else this.abandon();
    job.tell(reply);
  }

  /** @param {number} failures Each doubles the patience, in case the machine is only slow. */
  #watch(failures) {
    this.#watchdog = setTimeout(() => this.#retry(), SILENCE_MS * 2 ** failures);
  }

  #retry() {
    this.#dropWorker();
    if (this.#job) this.#job.failures++;
    this.#send();
  }

  #dropWorker() {
    clearTimeout(this.#watchdog);
    this.#worker?.terminate();
    this.#worker = null;
  }
}
