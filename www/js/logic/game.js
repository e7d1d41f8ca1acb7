/** A game as plain data. The core makes these; the page only reads them. */

/** @typedef {"X" | "O"} Mark */
/** @typedef {"win" | "lose" | "draw" | "notend"} Result */
/** @typedef {"win" | "draw" | "lose" | "unknown"} Value */

/**
 * @typedef {object} Game
 * @property {string} position
 * @property {string} board The size alone, such as `3x3x3`.
 * @property {number} rows
 * @property {number} columns
 * @property {number} toWin
 * @property {Mark} first
 * @property {Mark} turn
 * @property {(Mark | null)[]} cells
 * @property {string[]} names
 * @property {number[]} moves
 * @property {number[]} line The winning cells, if any.
 * @property {Record<Mark, Result>} results
 */

/**
 * Why a position could not be read, and the piece at fault.
 * @typedef {object} PositionFault
 * @property {"board" | "size" | "toWin" | "variant" | "move" | "offBoard" | "taken" | "afterEnd" | "tooLong"} fault
 * @property {string} text
 */

/** @typedef {(position: string) => Game | PositionFault} ReadPosition */

export const MARKS = /** @type {const} */ (["X", "O"]);

/** @type {(mark: Mark) => Mark} */
export const other = (mark) => (mark === "X" ? "O" : "X");

/** @type {(game: Game) => boolean} */
export const isOver = (game) => game.results.X !== "notend";

/** @type {(game: Game) => number} */
export const turnsLeft = (game) => (isOver(game) ? 0 : game.cells.length - game.moves.length);

/**
 * Who makes the move at `index`.
 * @type {(game: Game, index: number) => Mark}
 */
export const moverAt = (game, index) => (index % 2 === 0 ? game.first : other(game.first));

/** @type {(position: string) => Mark} */
export const starterOf = (position) => (position.includes("o:") ? "O" : "X");

/** @type {(board: string, first: Mark) => string} */
export const emptyPosition = (board, first) => `${board}${first === "O" ? "o" : ""}:`;

/**
 * Whether a cell is too small to hold a word on a phone.
 * @type {(game: Game) => boolean}
 */
export const isDense = ({ rows, columns }) => Math.max(rows, columns) > 5;

/** @type {(game: Game) => boolean} */
export const isThreeByThree = ({ rows, columns }) => rows === 3 && columns === 3;
