/** Lists of moves. Each starts at its game's set-up, so within one game it also names a position. */

/** @import { Move } from "../core/bindings.js" */

/** @typedef {Move[]} Moves */

/**
 * How many items two lists have in common, from their start.
 * @type {<T>(a: T[], b: T[]) => number}
 */
export function sharedLength(a, b) {
  const differing = a.findIndex((item, index) => item !== b[index]);
  return differing < 0 ? a.length : differing;
}

/** @type {<T>(moves: T[], start: T[]) => boolean} */
export const startsWith = (moves, start) => sharedLength(start, moves) === start.length;
