/** Series of moves. Each starts from the empty board, so it also names a position. */

/** @typedef {number[]} Moves */

/**
 * How many items two lists have in common, from their start.
 * @type {<T>(a: T[], b: T[]) => number}
 */
export function sharedLength(a, b) {
  const differing = a.findIndex((item, index) => item !== b[index]);
  return differing < 0 ? a.length : differing;
}

/** @type {(moves: Moves, start: Moves) => boolean} */
export const startsWith = (moves, start) => sharedLength(start, moves) === start.length;

/** @type {(a: Moves, b: Moves) => boolean} */
export const isSameLine = (a, b) => a.length === b.length && startsWith(a, b);
