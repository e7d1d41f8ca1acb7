/** Reviews the games of the tab's batch in the background, a game to a worker, and stores each review with its game. */

/** @import { Asker } from "../adapters/engine-loader.js" */
/** @import { GameSummary, Mark, Review } from "../core/bindings.js" */
/** @import { BatchRow, Chosen } from "../logic/batch.js" */
/** @import { SavedGame, WholeGame } from "../logic/saved-game.js" */
/** @import { Bind, State } from "../logic/state.js" */
/** @import { Device } from "./device.js" */
import { summariseGame } from "../core/bindings.js";
import { ifLegal, thenFree } from "../core/game.js";
import { unreviewedRows } from "../logic/batch.js";
import { viewOf } from "../logic/mode.js";
import { isPlayedHere } from "../logic/saved-game.js";
import { takeRows, takeSummary } from "../modes/batch/actions.js";
import { withTree } from "../storage/versions.js";
import { IN_THE_BACKGROUND } from "./step.js";

/** A review of one game may go on checking for a minute. Twenty cannot. */
const LIMITS = { timeMs: 250, patience: 12 };
/** Each worker may take 50 MB. */
const MOST_WORKERS = 4;

/**
 * A game that was played here counts as it was played, whichever line its study has made the main one.
 * @type {(whole: WholeGame) => WholeGame}
 */
const asPlayed = (whole) => (isPlayedHere(whole.game.origin) ? { ...whole, details: null } : whole);

/** @type {(whole: WholeGame) => string} */
const mainLineOf = (whole) =>
  withTree(whole, (tree) => thenFree(tree.getGame(), (game) => game.toPosition()));

/** @type {(whole: WholeGame, mark: Mark, review: Review) => GameSummary} */
const summaryOf = (whole, mark, review) =>
  withTree(asPlayed(whole), (tree) => summariseGame(tree, mark, review));

/**
 * It has a summary at once if the game has a review that can be read.
 * @type {(whole: WholeGame, mark: Mark) => BatchRow}
 */
function rowOf(whole, mark) {
  const position = mainLineOf(asPlayed(whole));
  const opening = withTree(asPlayed(whole), (tree) => tree.getDetails().opening);
  const review = mainLineOf(whole) === position && whole.details?.review;
  const summary = review ? ifLegal(() => summaryOf(whole, mark, review)) : null;
  return { game: whole.game, mark, position, opening, summary };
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
  /** @type {Chosen[] | undefined} */
  let beingRead;
  /** @type {Map<BatchRow, AbortController>} */
  const running = new Map();

  /**
   * The very version, or else the latest that has taken its place.
   * @type {(game: Pick<SavedGame, "key" | "id">) => Promise<WholeGame | undefined>}
   */
  async function find({ key, id }) {
    const versions = (await device.gamesWith("id", id)).sort((a, b) => b.at - a.at);
    const version = versions.find((game) => game.key === key) ?? versions[0];
    return version && (await device.withDetails([version]))[0];
  }

  /** @param {Chosen[]} chosen */
  async function read(chosen) {
    const [found] = await Promise.all([Promise.all(chosen.map(find)), engineLoaded()]);
    const rows = chosen.flatMap(({ mark }, index) => {
      const whole = found[index];
      return (whole && ifLegal(() => rowOf(whole, mark))) ?? [];
    });
    bind(takeRows, IN_THE_BACKGROUND)(chosen, rows);
  }

  /** @type {(row: BatchRow, signal: AbortSignal) => Promise<void>} */
  async function review(row, signal) {
    const { game, mark, position, opening } = row;
    const { findings } = await newSearch().ask(
      { kind: "review", position, opening, limits: LIMITS },
      { signal },
    );
    // The game may have been edited, reviewed or deleted meanwhile, and none of that must be undone.
    const whole = await find(game);
    signal.throwIfAborted();
    const now = whole && ifLegal(() => rowOf(whole, mark));
    const isSame = whole && now?.position === position;
    if (isSame && !now.summary && mainLineOf(whole) === position) {
      const details = { sgf: null, ...whole.details, review: findings };
      device.write(new Map(), [{ whole: { ...whole, details }, replaces: null }]);
    }
    const summary = isSame ? (now.summary ?? summaryOf(whole, mark, findings)) : null;
    bind(takeSummary, IN_THE_BACKGROUND)(row, summary ?? summaryOf({ game, details: null }, mark, findings));
  }

  return ({ batch, mode }) => {
    if (batch && !batch.rows && batch.chosen !== beingRead) read(batch.chosen);
    beingRead = batch?.chosen;
    const due = batch?.isStopped ? [] : unreviewedRows(batch);
    for (const [row, asking] of running) {
      if (due.includes(row)) continue;
      asking.abort();
      running.delete(row);
    }
    // A player who has gone on to something else gets a core for that.
    const workers = Math.min(viewOf(mode).kind === "batch" ? cores : Math.max(cores - 1, 1), MOST_WORKERS);
    for (const row of due) {
      if (running.has(row) || running.size >= workers) continue;
      const asking = new AbortController();
      running.set(row, asking);
      review(row, asking.signal).catch((error) => {
        if (!asking.signal.aborted) throw error;
      });
    }
  };
}
