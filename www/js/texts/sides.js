/** What the two sides are called. */

/** @import { Mark } from "../core/bindings.js" */

/**
 * A side's name as the player reads it, such as `X` or `Black`. It is a type of its own, so that the type checker
 * refuses a text that is given a bare mark.
 * @typedef {string & { readonly isSide: true }} Side
 */

/** @param {string} name */
export const side = (name) => /** @type {Side} */ (name);

/** @type {Record<Mark, Side>} */
export const MARK_NAMES = { X: side("X"), O: side("O") };

/**
 * Adds a Finnish case ending. A letter or a number takes a colon before it.
 * @type {(name: Side, ending: "n" | "lle") => string}
 */
export const inflected = (name, ending) => `${name}${/\p{Ll}$/u.test(name) ? "" : ":"}${ending}`;
