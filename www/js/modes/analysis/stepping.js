/** Moving about in an analysis: along the game, into side lines, and through the line that `Why?` draws. */

/** @import { AnalysisMode, Walk } from "../../logic/mode.js" */
/** @import { Moves } from "../../logic/moves.js" */
import { gameAfter } from "../../core/game.js";
import { isOver } from "../../logic/game.js";
import { sharedLength, startsWith } from "../../logic/moves.js";
import { betterMove, canAskWhy, isOnGame, isSeeking, lineOf, trackOf } from "./logic.js";

/** @type {(analysis: AnalysisMode, moves: Moves, walk: Walk | null) => AnalysisMode} */
const show = (analysis, moves, walk) => ({
  ...analysis,
  shown: gameAfter(analysis.game, moves),
  walk,
  follows: null,
  preview: null,
});

/**
 * Shows the first `count` moves of the game, or of a side line.
 * @type {(analysis: AnalysisMode, line: Moves, count: number) => AnalysisMode}
 */
export function goTo(analysis, line, count) {
  const moves = line.slice(0, count);
  return { ...show(analysis, moves, null), path: isOnGame(analysis, moves) ? analysis.game.moves : line };
}

/** @type {(analysis: AnalysisMode, count: number) => AnalysisMode} */
export const goToMove = (analysis, count) => goTo(analysis, analysis.game.moves, count);

/**
 * Keeps a line that the player has tried, and shows its end.
 * @type {(analysis: AnalysisMode, moves: Moves) => AnalysisMode}
 */
export function tryLine(analysis, moves) {
  const { game, sideLines, path, isOpenEnded, walk } = analysis;
  if (isOnGame(analysis, moves)) return goToMove(analysis, moves.length);
  if (isOpenEnded && !walk && startsWith(moves, game.moves)) {
    const stillAside = sideLines.filter((line) => !startsWith(moves, line));
    return goToMove({ ...analysis, game: gameAfter(game, moves), sideLines: stillAside }, moves.length);
  }
  const known = [path, ...sideLines].find((line) => startsWith(line, moves));
  if (known) return goTo(analysis, known, moves.length);

  const extended = sideLines.findIndex((line) => startsWith(moves, line));
  const lines = extended < 0 ? [...sideLines, moves] : sideLines.with(extended, moves);
  return goTo({ ...analysis, sideLines: lines }, moves, moves.length);
}

/**
 * Goes to the position after `count` moves of the line that is being followed, or as near as there is.
 * @type {(analysis: AnalysisMode, count: number) => AnalysisMode}
 */
export function stepTo(analysis, count) {
  const { walk } = analysis;
  const { line, first } = trackOf(analysis);
  const to = Math.min(Math.max(count, first), line.length);
  if (!walk) return goTo(analysis, line, to);
  // To step back over a what-if is to return to the line in which it was asked.
  if (walk.before && to < walk.asked.length) return stepTo({ ...analysis, walk: walk.before }, to);
  const isAnswered = line.length > walk.asked.length;
  return show(analysis, line.slice(0, to), isAnswered ? { ...walk, line } : walk);
}

/** @type {(analysis: AnalysisMode, steps: number) => AnalysisMode} */
export const stepBy = (analysis, steps) => stepTo(analysis, analysis.shown.moves.length + steps);

/**
 * Draws the line that follows `asked`, numbered from the position after `from` moves.
 * @type {(analysis: AnalysisMode, asked: Moves, from: number) => AnalysisMode}
 */
export const startWalk = (analysis, asked, from) =>
  show(analysis, asked, { from, asked, line: null, origin: analysis.shown.moves, before: null });

/** @type {(analysis: AnalysisMode) => AnalysisMode} */
export function endWalk(analysis) {
  return analysis.walk ? tryLine({ ...analysis, walk: null }, analysis.walk.origin) : analysis;
}

/**
 * If the deciding move is still being sought, the line waits for it.
 * @type {(analysis: AnalysisMode) => AnalysisMode}
 */
export function toggleWhy(analysis) {
  const { walk, shown, follows } = analysis;
  if (walk || !canAskWhy(analysis)) return endWalk(analysis);
  if (isSeeking(analysis)) return { ...analysis, follows: follows === "why" ? "deciding" : "why" };
  return startWalk(analysis, shown.moves, shown.moves.length);
}

/** @type {(analysis: AnalysisMode) => AnalysisMode} */
export function showBetter(analysis) {
  const [better, before] = [betterMove(analysis), analysis.shown.moves.slice(0, -1)];
  return better === null ? analysis : startWalk(analysis, [...before, better], before.length);
}

/**
 * Returns to where the player left the game.
 * @type {(analysis: AnalysisMode) => AnalysisMode}
 */
export function backToGame(analysis) {
  const { walk, shown, game } = analysis;
  return goToMove(analysis, sharedLength(walk?.origin ?? shown.moves, game.moves));
}

/**
 * Plays a cell for the side to move. In a walk, one that is off its line asks "what if I play here?".
 * @param {AnalysisMode} analysis
 * @param {number} cell
 * @param {boolean} [unsure] A touch on a small cell, which must be repeated to count.
 * @returns {AnalysisMode}
 */
export function tryMove(analysis, cell, unsure = false) {
  const { shown, walk, preview } = analysis;
  if (isOver(shown) || shown.cells[cell] !== null) return { ...analysis, preview: null };
  if (unsure && preview !== cell) return { ...analysis, preview: cell, follows: null };
  const asked = [...shown.moves, cell];
  if (!walk) return tryLine(analysis, asked);

  const line = lineOf(analysis, walk);
  if (startsWith(line, asked)) return stepBy(analysis, 1);
  return show(tryLine(analysis, asked), asked, { ...walk, asked, line: null, before: { ...walk, line } });
}
