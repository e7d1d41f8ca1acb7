/** A run: the rounds since the last restart. */

/** @import { Mark, Outcome } from "../core/bindings.js" */

/**
 * A round as it stood at its first ending.
 * @typedef {object} CountedRound
 * @property {string} position The match's text.
 * @property {Exclude<Outcome, "notend">} result For the player; with two people, for X or for the one who opens Swap2.
 * @property {boolean} assisted
 * @property {number} points
 * @property {string} [id] Stored data may lack it.
 * @property {Mark} [mark] The player's. Stored data may lack it too.
 */

/** @typedef {CountedRound[]} Run */

/** @param {Run} run */
export function tally(run) {
  /** @param {Outcome} result */
  const count = (result) => run.filter((round) => round.result === result).length;
  const points = run.reduce((sum, round) => sum + round.points, 0);
  return { wins: count("win"), draws: count("draw"), losses: count("lose"), points };
}

/**
 * A stable id, for matching rounds across tabs.
 * @type {(round: CountedRound, index: number) => string}
 */
export const roundId = ({ id, position }, index) => id ?? `${index} ${position}`;
