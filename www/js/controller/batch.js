/** Reviews the games of the tab's batch in the background, a game to a worker, and stores each review with its game. */

/** @import { Asker } from "../adapters/engine-loader.js" */
/** @import { Mark, Review, ReviewedGame } from "../core/bindings.js" */
/** @import { Batch, BatchRow, Chosen } from "../logic/batch.js" */
/** @import { WholeGame } from "../logic/saved-game.js" */
/** @import { Bind, State } from "../logic/state.js" */
/** @import { Device } from "./device.js" */
import { summariseGame } from "../core/bindings.js";
import { ifLegal } from "../core/game.js";
import { sidesIn, unreviewedRows } from "../logic/batch.js";
import { viewOf } from "../logic/mode.js";
import { takeRows, takeSummary } from "../modes/batch/actions.js";
import { positionAt, withTree } from "../storage/versions.js";
import { IN_THE_BACKGROUND } from "./step.js";

/** A review of one game may go on checking for a minute. Twenty cannot. */
const LIMITS = { timeMs: 250, patience: 12 };
/** Each worker may take 50 MB. */
const MOST_WORKERS = 4;

/** @type {(whole: WholeGame, mark: Mark, review: Review) => ReviewedGame} */
const summaryOf = (whole, mark, review) => withTree(whole, (tree) => summariseGame(tree, mark, review));

/**
 * It has a summary at once if the game has a review that can be read.
 * @type {(whole: WholeGame, mark: Mark) => BatchRow}
 */
function rowOf(whole, mark) {
  const review = whole.details?.review;
  return withTree(whole, (tree) => {
    const line = { position: positionAt(tree), opening: tree.getDetails().opening };
    const reviewed = review && ifLegal(() => summariseGame(tree, mark, review));
    return { game: whole.game, mark, ...line, summary: null, puzzles: [], ...reviewed };
  });
}

/**
 * @param {object} parts
 * @param {Device} parts.device
 * @param {Bind} parts.bind
 * @param {() => Asker} parts.newSearch
 * @param {number} parts.cores
 * @param {() => Promise<void>} parts.engineLoaded
 * @returns {(state: State) => void} Starts and stops work, as a state needs it.
 */
export function createBatchReviewer({ device, bind, newSearch, cores, engineLoaded }) {
  /** @type {{ chosen?: Chosen[], isInView: boolean }} */
  let last = { isInView: false };
  /** @type {Map<BatchRow, AbortController>} */
  const running = new Map();

  /**
   * The very version, or else the latest that has taken its place.
   * @type {(game: Chosen) => Promise<WholeGame | undefined>}
   */
  async function find({ key, id }) {
    const versions = (await device.gamesWith("id", id)).sort((a, b) => b.at - a.at);
    const version = versions.find((game) => game.key === key) ?? versions[0];
    return version && (await device.withDetails([version]))[0];
  }

  /** @param {Batch} batch */
  async function read({ player, chosen }) {
    const [found] = await Promise.all([Promise.all(chosen.map(find)), engineLoaded()]);
    const wholes = found.filter((whole) => whole !== undefined);
    const sides = sidesIn(
      player,
      wholes.map(({ game }) => game),
    );
    const rows = wholes.flatMap((whole, index) => {
      const mark = sides[index];
      return (mark && ifLegal(() => rowOf(whole, mark))) ?? [];
    });
    bind(takeRows, IN_THE_BACKGROUND)(chosen, rows);
  }

  /** @type {(batch: Batch, row: BatchRow, signal: AbortSignal) => Promise<void>} */
  async function review(batch, row, signal) {
    const { game, mark, position, opening } = row;
    const { findings } = await newSearch().ask(
      { kind: "review", position, opening, limits: LIMITS },
      { signal },
    );
    // The game may have been edited, reviewed or deleted meanwhile, and none of that must be undone.
    const whole = await find(game);
    signal.throwIfAborted();
    const now = whole && ifLegal(() => rowOf(whole, mark));
    if (whole && now?.position === position && !now.summary) {
      const details = { sgf: null, ...whole.details, review: findings };
      device.write(new Map(), [{ whole: { ...whole, details }, replaces: null }]);
    }
    if (whole?.game.key !== game.key) return read(batch);
    bind(takeSummary, IN_THE_BACKGROUND)(row, now?.summary ? now : summaryOf(whole, mark, findings));
  }

  return ({ batch, mode }) => {
    const isInView = viewOf(mode).kind === "batch";
    // A game that was opened from the table may have been changed.
    if (batch && (batch.chosen !== last.chosen || (isInView && !last.isInView))) read(batch);
    last = { chosen: batch?.chosen, isInView };
    const due = batch?.isStopped ? [] : unreviewedRows(batch);
    for (const [row, asking] of running) {
      if (due.includes(row)) continue;
      asking.abort();
      running.delete(row);
    }
    // A player who has gone on to something else gets a core for that.
    const workers = Math.min(isInView ? cores : Math.max(cores - 1, 1), MOST_WORKERS);
    for (const row of due) {
      if (!batch || running.has(row) || running.size >= workers) continue;
      const asking = new AbortController();
      running.set(row, asking);
      review(batch, row, asking.signal).catch((error) => {
        if (!asking.signal.aborted) throw error;
      });
    }
  };
}
