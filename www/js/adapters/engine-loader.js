/** Holds the page's questions, and whatever else needs it, back until the engine, which the site fetches on demand, has loaded. */

/** @import { Search } from "./search.js" */
import { answerAtOnce } from "../core/questions.js";
import { EngineMissing } from "../core/wasm.js";
import { wait } from "./pause.js";

const RETRY_MS = 3000;
const SLOW_MS = 500;

/** @typedef {Pick<Search, "ask">} Asker */

export class EngineLoader {
  /** @type {Promise<void> | null} */
  #loading = null;
  #isPrefetched = false;
  #load;
  /**
   * Hears the first failure of each wait. The download is tried again for as long as it is wanted.
   * @type {(error: unknown) => void}
   */
  onFailure = () => {};
  /** Hears when the player has been waiting for a while. */
  onWait = () => {};

  /** @param {() => Promise<void>} load */
  constructor(load) {
    this.#load = load;
  }

  /** @type {(search: Asker) => Asker} */
  guard(search) {
    return {
      ask: async (question, options) => {
        const answer = answerAtOnce(question);
        if (answer) return answer;
        await this.untilLoaded(options?.signal);
        return search.ask(question, options);
      },
    };
  }

  /**
   * Does something now, or if it turns out to need the engine, again once that has loaded. So it must change
   * nothing before it first asks for the engine.
   * @param {() => void} task
   */
  attempt(task) {
    try {
      task();
    } catch (error) {
      if (!(error instanceof EngineMissing)) throw error;
      const slow = setTimeout(() => this.#loading && this.onWait(), SLOW_MS);
      this.untilLoaded().then(() => {
        clearTimeout(slow);
        task();
      });
    }
  }

  /** Starts the download before it is needed, once. If that fails, nobody hears of it. */
  prefetch() {
    if (this.#isPrefetched) return;
    this.#isPrefetched = true;
    this.#loadOnce().catch(() => {});
  }

  #loadOnce() {
    this.#loading ??= this.#load().catch((error) => {
      this.#loading = null;
      throw error;
    });
    return this.#loading;
  }

  /** @param {AbortSignal} [signal] */
  async untilLoaded(signal) {
    for (let failures = 0; !signal?.aborted; failures++) {
      try {
        return await this.#loadOnce();
      } catch (error) {
        if (failures === 0 && !signal?.aborted) this.onFailure(error);
        await wait(RETRY_MS);
      }
    }
  }
}
