/** Moving about in an analysis: along the game, into side lines, and through the line that `Why?` draws. */

/** @import { AnalysisMode, Walk } from "../../logic/mode.js" */
/** @import { Moves } from "../../logic/moves.js" */
import { gameAfter } from "../../core/game.js";
import { sharedLength, startsWith } from "../../logic/moves.js";
import { isOnGame, isOpenEnded, trackOf } from "./logic.js";

/**
 * The player has taken over, so the review moves the board no more.
 * @type {(analysis: AnalysisMode) => AnalysisMode}
 */
export const takeOver = (analysis) => ({ ...analysis, followsReview: false, wantsWhy: false });

/** @type {(analysis: AnalysisMode, moves: Moves, walk: Walk | null) => AnalysisMode} */
export const show = (analysis, moves, walk) => ({
  ...takeOver(analysis),
  shown: gameAfter(analysis.game, moves),
  walk,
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
 * Keeps a line beside the game, and shows its end.
 * @type {(analysis: AnalysisMode, moves: Moves) => AnalysisMode}
 */
export function keepSideLine(analysis, moves) {
  const { game, sideLines, path } = analysis;
  const known = [game.moves, path, ...sideLines].find((line) => startsWith(line, moves));
  if (known) return goTo(analysis, known, moves.length);
  const extended = sideLines.findIndex((line) => startsWith(moves, line));
  const lines = extended < 0 ? [...sideLines, moves] : sideLines.with(extended, moves);
  return goTo({ ...analysis, sideLines: lines }, moves, moves.length);
}

/** @type {(analysis: AnalysisMode, cell: number) => AnalysisMode} */
export function playFreely(analysis, cell) {
  const { game, shown, sideLines, findings } = analysis;
  const moves = [...shown.moves, cell];
  if (!isOpenEnded(analysis) || shown.position !== game.position) return keepSideLine(analysis, moves);
  return goToMove(
    {
      ...analysis,
      game: gameAfter(game, moves),
      sideLines: sideLines.filter((line) => !startsWith(moves, line)),
      // What a review has said of the earlier moves still holds, but the result may yet change.
      review: "idle",
      findings: { ...findings, deciding: null },
    },
    moves.length,
  );
}

/**
 * Goes to the position after `count` moves of the line that is being followed, or as near as there is.
 * @type {(analysis: AnalysisMode, count: number) => AnalysisMode}
 */
function stepTo(analysis, count) {
  const { walk } = analysis;
  const { line, first } = trackOf(analysis);
  const to = Math.min(Math.max(count, first), line.length);
  if (!walk) return goTo(analysis, line, to);
  // To step back over a what-if is to return to the line in which it was asked.
  if (walk.whatIf && to <= walk.whatIf.index) return stepTo({ ...analysis, walk: walk.whatIf.walk }, to);
  const isAnswered = line.length > walk.asked.length;
  return show(analysis, line.slice(0, to), isAnswered ? { ...walk, line } : walk);
}

/** @type {(analysis: AnalysisMode, steps: number) => AnalysisMode} */
export const stepBy = (analysis, steps) => stepTo(analysis, analysis.shown.moves.length + steps);

/**
 * Returns to where the player left the game.
 * @type {(analysis: AnalysisMode) => AnalysisMode}
 */
export function backToGame(analysis) {
  const { walk, shown, game } = analysis;
  return goToMove(analysis, sharedLength(walk?.origin ?? shown.moves, game.moves));
}
