/** A file of the site that is fetched on demand, once. */

import { wait } from "./pause.js";

const RETRY_MS = 3000;

/** @template Result */
export class Download {
  /** @type {Promise<Result> | null} */
  #loading = null;
  #load;
  #onFailure;

  /**
   * @param {() => Promise<Result>} load
   * @param {(error: unknown) => void} onFailure Hears the first failure of each wait.
   */
  constructor(load, onFailure) {
    this.#load = load;
    this.#onFailure = onFailure;
  }

  /** False after a failure, until the next try. */
  get hasStarted() {
    return this.#loading !== null;
  }

  /** One try, unless another is under way or has succeeded. */
  start() {
    this.#loading ??= this.#load().catch((error) => {
      this.#loading = null;
      throw error;
    });
    return this.#loading;
  }

  /**
   * Tries again for as long as the file is wanted. It gives nothing once it is not.
   * @param {AbortSignal} [signal]
   */
  async untilLoaded(signal) {
    for (let failures = 0; !signal?.aborted; failures++) {
      try {
        return await this.start();
      } catch (error) {
        if (failures === 0 && !signal?.aborted) this.#onFailure(error);
        await wait(RETRY_MS);
      }
    }
    return undefined;
  }
}
