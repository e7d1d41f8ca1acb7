/** @import { AnswerTo, AnyAnswer, AnyQuestion, Reply } from "../core/questions.js" */
import { answer, quietMs } from "../core/questions.js";

/**
 * A worker can die without an event, so one that is silent this long is taken for dead. A search sends
 * heartbeats, and may take as long as it needs.
 */
const SILENCE_MS = 6000;
const WORKER_TRIES = 3;

/**
 * What a search needs of a browser's `Worker`.
 * @typedef {object} Thread
 * @property {(message: unknown) => void} postMessage
 * @property {() => void} terminate
 * @property {((event: MessageEvent) => void) | null} onmessage
 * @property {((event: ErrorEvent) => void) | null} onerror
 */

/**
 * @typedef {object} Job
 * @property {AnyQuestion} question
 * @property {AbortSignal} [signal]
 * @property {(partial: AnyAnswer) => void} [progress]
 * @property {(answer: AnyAnswer) => void} resolve
 * @property {(reason: unknown) => void} reject
 * @property {number} failures
 */

/**
 * The worker's client, for the page and for the package's `Engine`. It puts questions to a worker one at a
 * time, and replaces a worker that dies or is busy with one that is no longer wanted.
 */
export class Search {
  /** @type {Thread | null} */
  #worker = null;
  /**
   * The first is being answered.
   * @type {Job[]}
   */
  #jobs = [];
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #watchdog;
  #module;
  #spawn;
  #keepsWorker;

  /**
   * @param {WebAssembly.Module} module
   * @param {() => Thread} spawn
   * @param {object} [options]
   * @param {boolean} [options.keepsWorker] If not, its memory is given back after each answer.
   */
  constructor(module, spawn, { keepsWorker = true } = {}) {
    this.#module = module;
    this.#spawn = spawn;
    this.#keepsWorker = keepsWorker;
  }

  /**
   * @template {AnyQuestion} Asked
   * @param {Asked} question
   * @param {object} [options]
   * @param {AbortSignal} [options.signal]
   * @param {(partial: AnswerTo<Asked>) => void} [options.progress] What it throws ends the search.
   * @returns {Promise<AnswerTo<Asked>>}
   */
  ask(question, { signal, progress } = {}) {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      signal?.addEventListener("abort", this.#cancelAborted);
      const job = /** @type {Job} */ ({ question, signal, progress, resolve, reject, failures: 0 });
      if (this.#jobs.push(job) === 1) this.#send();
    });
  }

  /**
   * Rejects every question, and lets the worker go. The next question starts another.
   * @param {unknown} reason
   */
  stop(reason) {
    this.#dropWorker();
    this.#cancel(this.#jobs, reason);
  }

  /** All at once, so that no worker is started for a question that shares the signal. */
  #cancelAborted = () => {
    const aborted = this.#jobs.filter(({ signal }) => signal?.aborted);
    this.#cancel(aborted);
  };

  /**
   * @param {Job[]} jobs
   * @param {unknown} [reason] For those that their own signal has not stopped.
   */
  #cancel(jobs, reason) {
    for (const job of jobs) {
      // A busy worker hears no message, so it is dropped, and the next question does not wait for it.
      if (job === this.#jobs[0]) this.#dropWorker();
      job.reject(job.signal?.aborted ? job.signal.reason : reason);
    }
    this.#remove(jobs);
  }

  /** @param {Job[]} ended */
  #remove(ended) {
    const [running] = this.#jobs;
    this.#jobs = this.#jobs.filter((job) => !ended.includes(job));
    for (const { signal } of ended) {
      const isShared = this.#jobs.some((job) => job.signal === signal);
      if (!isShared) signal?.removeEventListener("abort", this.#cancelAborted);
    }
    if (this.#jobs[0] !== running) this.#send();
  }

  #send() {
    const [job] = this.#jobs;
    if (!job) return;
    if (job.failures >= WORKER_TRIES) {
      // A page that pauses to think is better than a round that cannot go on.
      this.#watchdog = setTimeout(() => this.#answerHere(job));
      return;
    }
    try {
      this.#worker ??= this.#startWorker();
      this.#worker.postMessage(job.question);
      this.#watch(job);
    } catch {
      this.#retry();
    }
  }

  /** @param {Job} job */
  #answerHere(job) {
    try {
      answer(job.question, (reply) => job === this.#jobs[0] && this.#receive(reply));
    } catch (error) {
      this.#cancel([job], error);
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
    const [job] = this.#jobs;
    if (!job) return;
    clearTimeout(this.#watchdog);
    if (reply.kind === "heartbeat") return this.#watch(job);
    if (reply.more) return this.#report(job, reply);
    if (!this.#keepsWorker) this.#dropWorker();
    job.resolve(reply);
    this.#remove([job]);
  }

  /**
   * @param {Job} job
   * @param {AnyAnswer} partial
   */
  #report(job, partial) {
    this.#watch(job);
    try {
      job.progress?.(partial);
    } catch (error) {
      this.#cancel([job], error);
    }
  }

  /** @param {Job} job Each failure doubles the patience, in case the machine is only slow. */
  #watch({ question, failures }) {
    this.#watchdog = setTimeout(() => this.#retry(), SILENCE_MS * 2 ** failures + quietMs(question));
  }

  #retry() {
    this.#dropWorker();
    if (this.#jobs[0]) this.#jobs[0].failures++;
    this.#send();
  }

  #dropWorker() {
    clearTimeout(this.#watchdog);
    this.#worker?.terminate();
    this.#worker = null;
  }
}
