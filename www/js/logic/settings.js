/** @import { Mark } from "./game.js" */

export const LEVELS = /** @type {const} */ (["easy", "classic", "medium", "hard", "best"]);
/** `none` is a second person. */
export const OPPONENTS = /** @type {const} */ ([...LEVELS, "none"]);
export const STARTERS = /** @type {const} */ (["X", "O", "alternate", "dice"]);
export const BOARDS = ["3x3x3", "4x4x4", "5x5x4", "7x7x4", "10x10x5", "15x15x5"];

/** @typedef {typeof LEVELS[number]} Level */
/** @typedef {typeof OPPONENTS[number]} Opponent */

/**
 * @typedef {object} Settings
 * @property {string} board
 * @property {Opponent} level
 * @property {boolean} levelChosen Until a level is chosen, it follows the board's default.
 * @property {Mark} mark
 * @property {typeof STARTERS[number]} starter
 */

/** @type {Settings} */
export const DEFAULT_SETTINGS = {
  board: "3x3x3",
  level: "classic",
  levelChosen: false,
  mark: "X",
  starter: "X",
};

/**
 * Names the top 10 that these settings play for.
 * @type {(settings: Settings) => string}
 */
export const listKey = ({ board, level }) => `${board}/${level}`;
