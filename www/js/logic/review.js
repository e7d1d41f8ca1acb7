/** @import { Game, Value } from "./game.js" */
import { isOver } from "./game.js";

/** @typedef {{ index: number, before: Value, after: Value, better: number }} Mistake */
/** @typedef {{ values: Value[], mistakes: Mistake[], deciding: number | null }} Findings */

/**
 * @typedef {object} Review
 * @property {Game} shown The round after some of its moves.
 * @property {Findings} findings What the engine has found so far.
 * @property {boolean} done
 * @property {boolean} steered The player has stepped, so new findings no longer move the board.
 */

/**
 * The mistake that the last shown move was, if it was one.
 * @type {(review: Review) => Mistake | undefined}
 */
export const shownMistake = ({ shown, findings }) =>
  findings.mistakes.find((mistake) => mistake.index === shown.moves.length - 1);

/** @type {(review: Review) => boolean} */
export const canPlayOn = (review) => !isOver(review.shown) || shownMistake(review) !== undefined;
