/** @import { Result } from "./game.js" */

/**
 * A round as it stood at its first ending.
 * @typedef {object} CountedRound
 * @property {string} position
 * @property {Exclude<Result, "notend">} result For the player; with two people, for X.
 * @property {boolean} assisted
 * @property {number} points
 */

/** @typedef {CountedRound[]} Run */

/** @param {Run} run */
export function tally(run) {
  /** @param {Result} result */
  const count = (result) => run.filter((round) => round.result === result).length;
  const points = run.reduce((sum, round) => sum + round.points, 0);
  return { wins: count("win"), draws: count("draw"), losses: count("lose"), points };
}
