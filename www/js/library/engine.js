/** @import { WorkerPool } from "../adapters/worker-pool.js" */
/** @import { AnalysisOptions, Limits, Match, MoveOptions, Review, ReviewOptions, TicTacToe } from "../core/bindings.js" */
/** @import { CertifyOptions, CertifyProgress } from "../core/bindings.js" */
import { Search } from "../adapters/search.js";
import { snapshot } from "../core/bindings.js";
import { matchOf, withGame, withMatch } from "../core/game.js";
import { analyse, certify, chooseActions, chooseMove, hint, review } from "./blocking.js";
import { mustBe } from "./refusal.js";

/** @typedef {{ signal?: AbortSignal }} Stoppable */

/** A board on which every search ends at once. */
const TRIVIAL = "1x1";

/**
 * Makes the blocking call on a stand-in game, where it takes no time. Wrong arguments are then refused at once, by
 * the core's own checks, and never reach a worker.
 * @param {TicTacToe} game
 * @param {(standIn: TicTacToe) => unknown} call
 * @returns {string} The game's position as it is now.
 */
function checkArguments(game, call) {
  const now = snapshot(game);
  // The core answers or refuses these at once, so they need no stand-in.
  const needsNoSearch = !now.legal.includes(true) || !now.isJudged;
  withGame(needsNoSearch ? now.position : TRIVIAL, call);
  return now.position;
}

/**
 * Leaves out the other options, which may not survive the trip to a worker.
 * @type {(options: Limits) => Limits}
 */
const limitsIn = ({ timeMs, nodes, depth }) => ({ timeMs, nodes, depth });

/**
 * An opening fits only its own game, and not a stand-in. Options that are no object stay as they are, to be refused.
 * @type {(options: ReviewOptions) => Limits}
 */
const withoutOpening = (options) =>
  options?.opening === undefined ? options : { ...options, opening: undefined };

/** @type {(options: Stoppable) => AbortSignal | undefined} */
function signalIn({ signal }) {
  // Not `instanceof`, which would refuse a signal from another frame.
  if (signal === undefined || typeof signal?.throwIfAborted === "function") return signal;
  throw mustBe("signal", "an AbortSignal");
}

/** The blocking searches as promises, on whatever worker the platform has. npm/index.d.ts documents them. */
export class BaseEngine {
  #pool;
  #search;

  /** @param {WorkerPool} pool All engines share one, so that a new engine reuses a worker that another has left idle. */
  constructor(pool) {
    this.#pool = pool;
    this.#search = new Search(pool);
  }

  /**
   * @param {TicTacToe} game
   * @param {MoveOptions & Stoppable} [options]
   */
  async chooseMove(game, options = {}) {
    const position = checkArguments(game, (standIn) => chooseMove(standIn, options));
    const { level, seed, timeMs } = options;
    const { cell } = await this.#search.ask(
      { kind: "move", position, level, seed, timeMs },
      { signal: signalIn(options) },
    );
    return cell;
  }

  /**
   * @param {Match} match
   * @param {MoveOptions & Stoppable} [options]
   */
  async chooseActions(match, options = {}) {
    if (typeof match?.toText !== "function") throw mustBe("match", "a Match");
    const { text, stage, isJudged } = snapshot(match);
    withMatch(stage === "over" || !isJudged ? text : TRIVIAL, (standIn) => chooseActions(standIn, options));
    const { level, seed, timeMs } = options;
    const { actions } = await this.#search.ask(
      { kind: "turn", match: text, level, seed, timeMs },
      { signal: signalIn(options) },
    );
    return actions;
  }

  /**
   * @param {TicTacToe} game
   * @param {AnalysisOptions & Stoppable} [options]
   */
  async analyse(game, options = {}) {
    const position = checkArguments(game, (standIn) => analyse(standIn, options));
    const { cells, explain } = options;
    const { analysis } = await this.#search.ask(
      { kind: "analysis", position, options: { ...limitsIn(options), cells, explain }, afresh: true },
      { signal: signalIn(options) },
    );
    return analysis;
  }

  /**
   * @param {TicTacToe} game
   * @param {Limits & Stoppable} [options]
   */
  async hint(game, options = {}) {
    const position = checkArguments(game, (standIn) => hint(standIn, options));
    const answer = await this.#search.ask(
      { kind: "hint", position, limits: limitsIn(options), afresh: true },
      { signal: signalIn(options) },
    );
    return answer.hint;
  }

  /**
   * @param {TicTacToe} game
   * @param {ReviewOptions & Stoppable} [options]
   * @param {(soFar: Review) => void} [progress]
   */
  async review(game, options = {}, progress) {
    const now = snapshot(game);
    // Even a finished game takes long to review, so it cannot stand in for itself.
    withGame(TRIVIAL, (standIn) => review(standIn, withoutOpening(options), progress));
    const { opening, patience } = options;
    matchOf(now, { opening });
    const { findings } = await this.#search.ask(
      { kind: "review", position: now.position, limits: { ...limitsIn(options), patience }, opening },
      { signal: signalIn(options), progress: (soFar) => progress?.(soFar.findings) },
    );
    return findings;
  }

  /**
   * @param {TicTacToe} game
   * @param {CertifyOptions & Stoppable} [options]
   * @param {(report: CertifyProgress) => void} [progress]
   */
  async certify(game, options = {}, progress) {
    const { position, stage, isJudged } = snapshot(game);
    // A side that must pass has a position to prove, so only a game that is refused stands in for itself.
    withGame(stage === "over" || !isJudged ? position : TRIVIAL, (standIn) =>
      certify(standIn, options, progress),
    );
    const answer = await this.#search.ask(
      { kind: "certificate", position, timeMs: options.timeMs },
      { signal: signalIn(options), progress: (soFar) => "progress" in soFar && progress?.(soFar.progress) },
    );
    if ("certificate" in answer) return answer.certificate;
    const { message, fault } = /** @type {Extract<typeof answer, { fault: string }>} */ (answer);
    throw Object.assign(new Error(message), { code: "NO_CERTIFICATE", fault });
  }

  free() {
    this.#search.stop(new DOMException("the engine was freed", "AbortError"));
    this.#pool.endIdleWorkers();
  }

  [Symbol.dispose]() {
    this.free();
  }
}
