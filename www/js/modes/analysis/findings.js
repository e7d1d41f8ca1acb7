/** What the review has found about the moves of its game. */

/** @import { Correction, Mistake, Remark } from "../../core/bindings.js" */
/** @import { Game } from "../../core/game.js" */
/** @import { AnalysisMode, ReviewState } from "../../logic/mode.js" */
import { lean } from "../../core/bindings.js";
import { correctionOf } from "../../core/coach.js";
import { moverAt, sharedMoves } from "../../logic/game.js";
import { shownIn } from "../../logic/mode.js";

/** @type {(game: Game) => ReviewState} */
export const newReview = (game) => ({
  game,
  stage: "idle",
  findings: { values: [], mistakes: [], deciding: null, turningPoint: null, explanations: [], remarks: [] },
  leadsTo: null,
});

/** @type {(review: ReviewState) => boolean} */
export const isAtWork = ({ stage }) => stage === "running" || stage === "checking";

/** @type {(review: ReviewState) => boolean} */
export const isWhole = ({ stage }) => stage === "checking" || stage === "done";

/** @type {(review: ReviewState) => ReviewState} */
export const stopped = (review) => ({ ...review, stage: isWhole(review) ? "done" : "idle" });

/** @type {(findings: ReviewState["findings"]) => number} */
export const reviewedCount = ({ explanations }) => explanations.filter(Boolean).length;

/**
 * How many of a game's first moves are those of the reviewed game, so that the findings hold for them.
 * @type {(review: ReviewState, game: Game) => number}
 */
export const reviewedMoves = (review, game) => sharedMoves(game, review.game);

/**
 * The index of a game's last move, if that is a move of the reviewed game.
 * @type {(review: ReviewState, game: Game) => number | null}
 */
export function reviewedIndex(review, game) {
  const { length } = game.moves;
  return length > 0 && reviewedMoves(review, game) === length ? length - 1 : null;
}

/** @type {(review: ReviewState, index: number) => { mistake?: Mistake, remark?: Remark }} */
export const findingsOn = ({ findings }, index) => ({
  mistake: findings.mistakes.find((mistake) => mistake.index === index),
  remark: findings.remarks.find((remark) => remark.index === index),
});

/**
 * Whether the review proved that a move loses, but not that the position before it was lost.
 * @type {(review: ReviewState, index: number) => boolean}
 */
export const losesOpenGame = ({ findings: { explanations } }, index) =>
  explanations[index]?.value === "unknown" && explanations[index + 1]?.value === "win";

/**
 * Whether the mover seemed lost before the move at `index`, although that is not proven.
 * @type {(review: AnalysisMode["review"], index: number) => boolean}
 */
export const lookedLost = ({ findings: { explanations } }, index) =>
  lean(explanations[index]?.estimate ?? 0.5) === "muchWorse";

/**
 * Whether a person made the move, as far as is known.
 * @type {(analysis: AnalysisMode, index: number) => boolean}
 */
export const isPersonsMove = ({ review, player: { mark, settings } }, index) =>
  mark === null || settings.opponent.kind === "person" || moverAt(review.game, index) === mark;

/** @type {(analysis: AnalysisMode, index: number) => Correction | null} */
export const adviceAt = ({ knowledge, review }, index) => correctionOf(knowledge, review.game, index);

/**
 * The cell that the review offers in place of the move on the board.
 * @type {(analysis: AnalysisMode) => number | null}
 */
export function betterMove(analysis) {
  const index =
    analysis.walk || analysis.hidesCoach ? null : reviewedIndex(analysis.review, shownIn(analysis));
  return index === null ? null : (adviceAt(analysis, index)?.cell ?? null);
}
