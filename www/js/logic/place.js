/** @import { Mode } from "./mode.js" */

/**
 * What an entry in the browser's history stands for.
 * @typedef {object} Place
 * @property {Mode["kind"][]} layers What is open over the run's round, with the topmost last.
 * @property {string} fragment The link in the address, or nothing.
 */

/**
 * How many layers two places have in common, from the bottom.
 * @type {(a: Place["layers"], b: Place["layers"]) => number}
 */
export function sharedLayers(a, b) {
  const differing = a.findIndex((kind, index) => kind !== b[index]);
  return differing < 0 ? a.length : differing;
}
