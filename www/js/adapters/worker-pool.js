/** Starts workers, lends them out, and ends those that stay idle. */

/** @import { Modules } from "../core/wasm.js" */

/**
 * The part of a browser's `Worker` that the pool and its borrowers use.
 * @typedef {object} Thread
 * @property {(message: unknown) => void} postMessage
 * @property {() => void} terminate
 * @property {((event: MessageEvent) => void) | null} onmessage
 * @property {((event: ErrorEvent) => void) | null} onerror
 */

/** WebAssembly never gives memory back, so ending its worker is the only way to release it. */
const IDLE_MS = 20_000;

export class WorkerPool {
  /**
   * Each idle worker, with the timer that will end it. The one that was used last comes last.
   * @type {Map<Thread, ReturnType<typeof setTimeout>>}
   */
  #idle = new Map();
  #modules;
  #spawn;
  #maxIdle;

  /**
   * @param {Modules} modules The compiled wasm, which is each worker's first message.
   * @param {() => Thread} spawn
   * @param {object} [options]
   * @param {number} [options.maxIdle] How many workers may wait for another question. Any more end at once.
   */
  constructor(modules, spawn, { maxIdle = 2 } = {}) {
    this.#modules = modules;
    this.#spawn = spawn;
    this.#maxIdle = maxIdle;
  }

  /**
   * Lends the idle worker that was used last, or else a new one. The borrower releases or terminates it.
   * @returns {Thread}
   */
  acquire() {
    const worker = [...this.#idle.keys()].at(-1);
    if (!worker) return this.#start();
    this.#forget(worker);
    return worker;
  }

  /** @param {Thread} worker It must have finished its work. */
  release(worker) {
    if (this.#idle.size >= this.#maxIdle) return worker.terminate();
    const end = () => this.#end(worker);
    const timer = setTimeout(end, IDLE_MS);
    // In Node a timer is an object, and would keep the program alive.
    Object(timer).unref?.();
    worker.onmessage = null;
    worker.onerror = end;
    this.#idle.set(worker, timer);
  }

  endIdleWorkers() {
    for (const worker of this.#idle.keys()) this.#end(worker);
  }

  #start() {
    const worker = this.#spawn();
    try {
      worker.postMessage(this.#modules);
    } catch (error) {
      worker.terminate();
      throw error;
    }
    return worker;
  }

  /** @param {Thread} worker */
  #end(worker) {
    this.#forget(worker);
    worker.terminate();
  }

  /** @param {Thread} worker */
  #forget(worker) {
    clearTimeout(this.#idle.get(worker));
    this.#idle.delete(worker);
  }
}
