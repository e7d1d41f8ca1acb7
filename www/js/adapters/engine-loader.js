/** The site fetches the engine and its network on demand. This holds back whatever needs them until they have loaded. */

/** @import { Search } from "./search.js" */
import { answerAtOnce, usesNetwork } from "../core/questions.js";
import { EngineMissing } from "../core/wasm.js";
import { Download } from "./download.js";

const SLOW_MS = 500;

/** @typedef {Pick<Search, "ask">} Asker */

export class EngineLoader {
  #isPrefetched = false;
  #engine;
  #network;
  /**
   * Hears the first failure of each wait. The download is tried again for as long as it is wanted.
   * @type {(error: unknown) => void}
   */
  onFailure = () => {};
  /** Hears when the player has been waiting for a while. */
  onWait = () => {};

  /**
   * @param {() => Promise<void>} loadEngine
   * @param {() => Promise<Uint8Array | undefined>} loadNetwork It gives nothing where the network is built in.
   */
  constructor(loadEngine, loadNetwork) {
    this.#engine = new Download(loadEngine, (error) => this.onFailure(error));
    this.#network = new Download(loadNetwork, (error) => this.onFailure(error));
  }

  /** @type {(search: Asker) => Asker} */
  guard(search) {
    return {
      ask: async (question, options) => {
        const answer = answerAtOnce(question);
        if (answer) return answer;
        const [network] = await Promise.all([
          usesNetwork(question) ? this.#network.untilLoaded(options?.signal) : undefined,
          this.untilLoaded(options?.signal),
        ]);
        return search.ask(network ? { ...question, network } : question, options);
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
      const slow = setTimeout(() => this.#engine.hasStarted && this.onWait(), SLOW_MS);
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
    this.#engine.start().catch(() => {});
  }

  /** @param {AbortSignal} [signal] */
  untilLoaded(signal) {
    return this.#engine.untilLoaded(signal);
  }
}
