/** @import { AnswerTo, AnyAnswer, AnyQuestion, Reply } from "../core/questions.js" */
/** @import { Thread, WorkerPool } from "./worker-pool.js" */
import { answer, forOwnThread, quietMs } from "../core/questions.js";

/**
 * A worker can die without an event, so one that is silent this long is taken for dead. A search sends
 * heartbeats, and may take as long as it needs.
 */
const SILENCE_MS = 6000;
const WORKER_TRIES = 3;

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
 * A queue of questions, for the page and for the package's `Engine`. It borrows a worker for one question at a time,
 * and terminates a worker that dies or is busy with a question that is no longer wanted.
 */
export class Search {
  /**
   * The worker that is answering the first question.
   * @type {Thread | null}
   */
  #worker = null;
  /**
   * The first is being answered.
   * @type {Job[]}
   */
  #jobs = [];
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #watchdog;
  #pool;

  /** @param {WorkerPool} pool */
  constructor(pool) {
    this.#pool = pool;
  }

  /** How many questions are unanswered. */
  get queueLength() {
    return this.#jobs.length;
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
   * Rejects every unanswered question. New ones can still be asked.
   * @param {unknown} reason
   */
  stop(reason) {
    this.#cancel(this.#jobs, reason);
  }

  /** Cancels them together, so that no worker is started for a later question with the same signal. */
  #cancelAborted = () => {
    const aborted = this.#jobs.filter(({ signal }) => signal?.aborted);
    this.#cancel(aborted);
  };

  /**
   * @param {Job[]} jobs
   * @param {unknown} [reason] A job whose own signal was aborted gets that signal's reason instead.
   */
  #cancel(jobs, reason) {
    for (const job of jobs) {
      // A busy worker reads no messages, so terminating it is the only way to stop it.
      if (job === this.#jobs[0]) this.#terminateWorker();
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
      this.#worker = this.#borrowWorker();
      this.#worker.postMessage(job.question);
      this.#watch(job);
    } catch {
      this.#retry();
    }
  }

  /** @param {Job} job */
  #answerHere(job) {
    try {
      answer(forOwnThread(job.question), (reply) => job === this.#jobs[0] && this.#receive(reply));
    } catch (error) {
      this.#cancel([job], error);
    }
  }

  #borrowWorker() {
    const worker = this.#pool.acquire();
    worker.onmessage = ({ data }) => {
      if (worker === this.#worker) this.#receive(data);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      if (worker === this.#worker) this.#retry();
    };
    return worker;
  }

  /** @param {Reply} reply */
  #receive(reply) {
    const [job] = this.#jobs;
    if (!job) return;
    clearTimeout(this.#watchdog);
    if (reply.kind === "heartbeat") return this.#watch(job);
    if (reply.more) return this.#report(job, reply);
    if (this.#worker) this.#pool.release(this.#worker);
    this.#worker = null;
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

  /** @param {Job} job Each failure doubles the wait, in case the machine is only slow. */
  #watch({ question, failures }) {
    this.#watchdog = setTimeout(() => this.#retry(), SILENCE_MS * 2 ** failures + quietMs(question));
  }

  #retry() {
    this.#terminateWorker();
    if (this.#jobs[0]) this.#jobs[0].failures++;
    this.#send();
  }

  #terminateWorker() {
    clearTimeout(this.#watchdog);
    this.#worker?.terminate();
    this.#worker = null;
  }
}
