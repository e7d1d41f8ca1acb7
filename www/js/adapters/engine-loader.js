/** Holds the page's questions back until the engine, which the site fetches on demand, has loaded. */

/** @import { Search } from "./search.js" */
import { answerAtOnce } from "../core/questions.js";
import { wait } from "./pause.js";

const RETRY_MS = 3000;

/** @typedef {Pick<Search, "ask">} Asker */

export class EngineLoader {
  /** @type {Promise<void> | null} */
  #loading = null;
  #load;
  /** Hears the first failure of each question. The download is tried again for as long as the answer is wanted. */
  onFailure = () => {};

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
        await this.#untilLoaded(options?.signal);
        return search.ask(question, options);
      },
    };
  }

  /** @param {AbortSignal} [signal] */
  async #untilLoaded(signal) {
    for (let failures = 0; !signal?.aborted; failures++) {
      try {
        this.#loading ??= this.#load();
        return await this.#loading;
      } catch {
        this.#loading = null;
        if (failures === 0 && !signal?.aborted) this.onFailure();
        await wait(RETRY_MS);
      }
    }
  }
}
