/** The site fetches the engine and its data files on demand. This holds back whatever needs them until they have loaded. */

/** @import { EngineFile } from "../core/bindings.js" */
/** @import { Search } from "./search.js" */
import { answerAtOnce, filesFor } from "../core/questions.js";
import { EngineMissing } from "../core/wasm.js";
import { Download } from "./download.js";

const SLOW_MS = 500;

/** @typedef {Pick<Search, "ask">} Asker */

export class EngineLoader {
  #isPrefetched = false;
  #engine;
  #loadFile;
  /** @type {Partial<Record<EngineFile, Download<Uint8Array | undefined>>>} */
  #files = {};
  /**
   * Hears the first failure of each wait. The download is tried again for as long as it is wanted.
   * @type {(error: unknown) => void}
   */
  onFailure = () => {};
  /** Hears when the player has been waiting for a while. */
  onWait = () => {};

  /**
   * @param {() => Promise<void>} loadEngine
   * @param {(name: EngineFile) => Promise<Uint8Array | undefined>} loadFile It gives nothing where the files are built in.
   */
  constructor(loadEngine, loadFile) {
    this.#engine = new Download(loadEngine, (error) => this.onFailure(error));
    this.#loadFile = loadFile;
  }

  /**
   * The file as a question carries it, or nothing if there is no need.
   * @param {EngineFile} name
   * @param {AbortSignal} [signal]
   */
  async #fetch(name, signal) {
    this.#files[name] ??= new Download(
      () => this.#loadFile(name),
      (error) => this.onFailure(error),
    );
    const bytes = await this.#files[name].untilLoaded(signal);
    return bytes ? [{ name, bytes }] : [];
  }

  /** @type {(search: Asker) => Asker} */
  guard(search) {
    return {
      ask: async (question, options) => {
        const answer = answerAtOnce(question);
        if (answer) return answer;
        const [files] = await Promise.all([
          Promise.all(filesFor(question).map((name) => this.#fetch(name, options?.signal))),
          this.untilLoaded(options?.signal),
        ]);
        return search.ask({ ...question, files: files.flat() }, options);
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
