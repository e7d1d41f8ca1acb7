/** The levels that suit a board, and when to offer the player another. */

/** @import { Level } from "../core/bindings.js" */
/** @import { Run } from "./run.js" */
/** @import { Settings } from "./settings.js" */
/** @import { Lists } from "./top10.js" */
import { defaultLevelOn, ladderOn, rankedLevelsOn } from "../core/game.js";
import { computer, opponentWord } from "./opponent.js";
import { listKey } from "./settings.js";

/** @typedef {{ level: Level, isStronger: boolean }} Rung */

/** This many losses in a row, or wins without help, are a clear result. */
const CLEAR_ROUNDS = 3;

/**
 * The levels in a board's menu, weakest first: its ladder, its default level, the level in play, and any level that
 * has a top 10 on this board.
 * @type {(settings: Settings, lists: Lists) => Level[]}
 */
export function menuLevels(settings, lists) {
  const { board, opponent } = settings;
  const offered = [...ladderOn(board), defaultLevelOn(board), opponentWord(opponent)];
  /** @param {Level} level */
  const hasTop10 = (level) => listKey({ ...settings, opponent: computer(level) }) in lists;
  return rankedLevelsOn(board).filter((level) => offered.includes(level) || hasTop10(level));
}

/**
 * The next rung up after clear wins, or down after clear losses.
 * @type {(settings: Settings, run: Run) => Rung | null}
 */
export function rungAfter({ board, opponent }, run) {
  if (opponent.kind !== "computer" || run.length < CLEAR_ROUNDS) return null;
  const latest = run.slice(-CLEAR_ROUNDS);
  const isStronger = latest.every(({ result, assisted }) => result === "win" && !assisted);
  if (!isStronger && !latest.every(({ result }) => result === "lose")) return null;

  const [ladder, ranked] = [ladderOn(board), rankedLevelsOn(board)];
  const rank = ranked.indexOf(opponent.level);
  const level = isStronger
    ? ladder.find((rung) => ranked.indexOf(rung) > rank)
    : ladder.findLast((rung) => ranked.indexOf(rung) < rank);
  return level ? { level, isStronger } : null;
}
