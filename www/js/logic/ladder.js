/** The levels that suit a board, and when to offer the player another. */

/** @import { Level } from "../core/bindings.js" */
/** @import { Opponent } from "./opponent.js" */
/** @import { Run } from "./run.js" */
/** @import { Settings } from "./settings.js" */
import { defaultLevelOn, ladderOn } from "../core/game.js";
import { FIRST_LEVELS, LEVELS, opponentWord } from "./opponent.js";

/** @typedef {{ level: Level, isStronger: boolean }} Rung */

/** So many wins without help, or so many losses, one after another are a clear result. */
const CLEAR_ROUNDS = 3;

/**
 * A level's place by strength. `classic` never misses a block, which counts for much on its own board: there it is
 * only just below `steady`.
 * @type {(board: string, level: Level) => number}
 */
const rankOn = (board, level) =>
  level === "classic" && defaultLevelOn(board) === level
    ? LEVELS.indexOf("steady") - 0.5
    : LEVELS.indexOf(level);

/**
 * The board's ladder, with the level in play and those that may have a top 10 from before there were ladders.
 * @type {(board: string, opponent: Opponent) => Level[]}
 */
export function levelsOn(board, opponent) {
  const listed = [...ladderOn(board), ...FIRST_LEVELS, opponentWord(opponent)];
  return LEVELS.filter((level) => listed.includes(level)).sort((a, b) => rankOn(board, a) - rankOn(board, b));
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

  const [ladder, rank] = [ladderOn(board), rankOn(board, opponent.level)];
  const level = isStronger
    ? ladder.find((rung) => rankOn(board, rung) > rank)
    : ladder.findLast((rung) => rankOn(board, rung) < rank);
  return level ? { level, isStronger } : null;
}
