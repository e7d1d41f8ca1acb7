/** Starting and stopping the review, and taking in what it and the searches find. */

/** @import { BestMoves, Review } from "../../core/bindings.js" */
/** @import { AnalysisMode } from "../../logic/mode.js" */
import { withBestMoves, withReview } from "../../core/coach.js";
import { gameAt } from "../../core/game.js";
import { askWhy } from "./asking.js";
import { isAtWork, newReview, reviewedCount, stopped } from "./findings.js";
import { gameIn, isSeeking } from "./logic.js";
import { goToMove } from "./stepping.js";

/**
 * Puts the deciding move on the board, for a player who has not taken over.
 * @type {(analysis: AnalysisMode) => AnalysisMode}
 */
function followReview(analysis) {
  const { review } = analysis;
  if (review.leadsTo === null) return analysis;
  const { deciding, turningPoint } = review.findings;
  const there = goToMove(analysis, (deciding ?? turningPoint ?? Infinity) + 1);
  return review.leadsTo === "why" && !isSeeking(analysis) ? askWhy(there) : { ...there, review };
}

/**
 * Whether the main line can be reviewed, and no review of it is running or done.
 * @type {(analysis: AnalysisMode) => boolean}
 */
export function needsReview(analysis) {
  const [game, { review }] = [gameIn(analysis), analysis];
  const isUnreviewed = review.stage === "idle" || review.game.position !== game.position;
  return game.isJudged && game.moves.length > 0 && isUnreviewed;
}

/**
 * Starts the review if it is needed, and leaves the board where it is.
 * @type {(analysis: AnalysisMode) => AnalysisMode}
 */
export function reviewInBackground(analysis) {
  if (!needsReview(analysis)) return analysis;
  const game = gameIn(analysis);
  const review = analysis.review.game.position === game.position ? analysis.review : newReview(game);
  return { ...analysis, review: { ...review, stage: "running" } };
}

/**
 * Starts the review if it is needed, and lets it lead the board to the deciding move.
 * @type {(analysis: AnalysisMode) => AnalysisMode}
 */
export function startReview(analysis) {
  const started = reviewInBackground(analysis);
  const { review } = started;
  return review.stage === "idle"
    ? started
    : followReview({ ...started, review: { ...review, leadsTo: "move" } });
}

/** @type {(analysis: AnalysisMode) => AnalysisMode} */
export function stopReview(analysis) {
  const { review } = analysis;
  return isAtWork(review) ? { ...analysis, review: { ...stopped(review), leadsTo: null } } : analysis;
}

/**
 * A review that was stopped starts again from the beginning, so its findings are ignored until they catch up.
 * @type {(analysis: AnalysisMode, findings: Review, isDone: boolean) => AnalysisMode}
 */
export function takeFindings(analysis, { isChecking, ...findings }, isDone) {
  const { review, knowledge } = analysis;
  if (!isDone && reviewedCount(findings) < reviewedCount(review.findings)) return analysis;
  return followReview({
    ...analysis,
    review: { ...review, findings, stage: isDone ? "done" : isChecking ? "checking" : "running" },
    knowledge: withReview(knowledge, review.game, findings),
  });
}

/**
 * The answer may be about a position that the player has already left. It is kept for their return.
 * @type {(analysis: AnalysisMode, position: string, best: BestMoves) => AnalysisMode}
 */
export function takeBestMoves(analysis, position, best) {
  const { knowledge, searchCounts } = analysis;
  if (gameAt(position).board !== gameIn(analysis).board) return analysis;
  return {
    ...analysis,
    knowledge: withBestMoves(knowledge, position, best),
    searchCounts: { ...searchCounts, [position]: (searchCounts[position] ?? 0) + 1 },
  };
}
