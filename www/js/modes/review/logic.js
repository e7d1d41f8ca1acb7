/** @import { Mistake } from "../../core/bindings.js" */
/** @import { Question } from "../../core/questions.js" */
/** @import { ReviewMode } from "../../logic/mode.js" */
/** @import { State } from "../../logic/state.js" */
import { isOver } from "../../logic/game.js";
import { activeRound } from "../../logic/state.js";

/**
 * The mistake that the last shown move was, if it was one.
 * @type {(review: ReviewMode) => Mistake | undefined}
 */
export const shownMistake = ({ shown, findings }) =>
  findings.mistakes.find((mistake) => mistake.index === shown.moves.length - 1);

/** @type {(review: ReviewMode) => boolean} */
export const canPlayOn = (review) => !isOver(review.shown) || shownMistake(review) !== undefined;

/** @type {(state: State, review: ReviewMode) => Question | null} */
export const reviewQuestion = (state, { done }) =>
  done ? null : { kind: "review", position: activeRound(state).game.position };
