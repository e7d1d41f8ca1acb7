/** Starting and stopping the review, and taking in what the searches find. */

/** @import { BestMoves, Review } from "../../core/bindings.js" */
/** @import { AnalysisMode } from "../../logic/mode.js" */
import { gameAt } from "../../core/game.js";
import { isSameStart } from "../../logic/game.js";
import { askWhy } from "./asking.js";
import { turningPoint } from "./comments.js";
import { sharpest } from "./explanations.js";
import { searchedAt } from "./knowledge.js";
import { isSeeking, reviewedCount } from "./logic.js";
import { goToMove, takeOver } from "./stepping.js";

/**
 * Puts the deciding move on the board, for a player who has not taken over.
 * @type {(analysis: AnalysisMode) => AnalysisMode}
 */
function followReview(analysis) {
  const { followsReview, wantsWhy, game } = analysis;
  if (!followsReview) return analysis;
  const there = goToMove(analysis, (turningPoint(analysis) ?? game.moves.length) + 1);
  return wantsWhy && !isSeeking(analysis) ? askWhy(there) : { ...there, followsReview, wantsWhy };
}

/** @type {(analysis: AnalysisMode) => AnalysisMode} */
export function startReview(analysis) {
  if (analysis.game.moves.length === 0) return analysis;
  const review = analysis.review === "done" ? "done" : "running";
  return followReview({ ...analysis, review, followsReview: true });
}

/** @type {(analysis: AnalysisMode) => AnalysisMode} */
export const stopReview = (analysis) =>
  analysis.review === "running" ? { ...takeOver(analysis), review: "idle" } : analysis;

/**
 * A review that was taken up again starts over, so its findings wait until they have caught up.
 * @type {(analysis: AnalysisMode, findings: Review, isDone: boolean) => AnalysisMode}
 */
export function takeFindings(analysis, findings, isDone) {
  if (!isDone && reviewedCount(findings) < reviewedCount(analysis.findings)) return analysis;
  return followReview({ ...analysis, findings, review: isDone ? "done" : "running" });
}

/**
 * The answer may be about a position that the player has already left. It is kept for their return.
 * @type {(analysis: AnalysisMode, position: string, found: BestMoves) => AnalysisMode}
 */
export function takeBestMoves(analysis, position, found) {
  const game = gameAt(position);
  if (!isSameStart(game, analysis.game)) return analysis;
  const earlier = searchedAt(analysis, game.moves);
  // A new worker starts with an empty table, and may not find an earlier proof again.
  const isWorse = earlier && sharpest([found.verdict, earlier.best.verdict]) !== found.verdict;
  const entry = { at: game.moves, best: isWorse ? earlier.best : found, passes: (earlier?.passes ?? 0) + 1 };
  return { ...analysis, searched: [...analysis.searched.filter((other) => other !== earlier), entry] };
}
