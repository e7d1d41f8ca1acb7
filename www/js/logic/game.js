/** Questions about a game's snapshot. Only the core creates and changes games. */

/** @import { Foul, Mark } from "../core/bindings.js" */
/** @import { Game } from "../core/game.js" */
import { sharedLength } from "./moves.js";

export const MARKS = /** @type {const} */ (["X", "O"]);

/** @type {(mark: Mark) => Mark} */
export const other = (mark) => (mark === "X" ? "O" : "X");

/** @type {(game: Game) => boolean} */
export const isOver = (game) => game.results.X !== "notend";

/** @type {(game: Game) => Mark | null} */
export const winnerOf = (game) => MARKS.find((mark) => game.results[mark] === "win") ?? null;

/**
 * The mark that is drawn beside the status: the side to move, or after the end the winner. There is none while a
 * colour is chosen.
 * @type {(game: Game) => Mark | null}
 */
export function statusMark(game) {
  if (isOver(game)) return winnerOf(game);
  return game.stage === "choose" || game.stage === "chooseOrPlaceTwo" ? null : game.turn;
}

/**
 * Whether the side to move may play a cell.
 * @type {(game: Game, cell: number) => boolean}
 */
export const isLegal = (game, cell) => game.legal[cell] === true;

/**
 * Why the side to move may not play a cell, if it is forbidden.
 * @type {(game: Game, cell: number | null | undefined) => Foul | undefined}
 */
export const foulAt = ({ forbidden }, cell) => forbidden.find((foul) => foul.cell === cell);

/**
 * What a press on a cell does: it plays, or else it sets the preview. That is the cell that a second touch would
 * take, or a forbidden one, for which the board shows why.
 * @param {Game} game
 * @param {number} cell
 * @param {{ preview: number | null, unsure?: boolean }} press An `unsure` one is a touch on a small cell, which must
 *   be repeated to count.
 * @returns {{ preview: number | null } | "plays"}
 */
export function press(game, cell, { preview, unsure }) {
  if (!isLegal(game, cell)) return { preview: foulAt(game, cell) ? cell : null };
  return unsure && preview !== cell ? { preview: cell } : "plays";
}

/**
 * The cell of the last move, unless that was a pass or no move has been made.
 * @type {(game: Game) => number | undefined}
 */
export function lastCell({ moves }) {
  const last = moves.at(-1);
  return last === "pass" ? undefined : last;
}

/** @type {(game: Game) => boolean} */
export const hasMarks = ({ cells }) => cells.some((mark) => mark !== null);

/**
 * Whether the game began with marks on the board.
 * @type {(game: Game) => boolean}
 */
export const hasSetup = ({ cells, moves }) =>
  cells.filter((mark) => mark !== null).length > moves.filter((move) => move !== "pass").length;

/**
 * Whether the game has neither a set-up nor a move.
 * @type {(game: Game) => boolean}
 */
export const isEmptyBoard = (game) => game.moves.length === 0 && !hasSetup(game);

/**
 * Who makes the move at `index`.
 * @type {(game: Game, index: number) => Mark}
 */
export const moverAt = (game, index) => (index % 2 === 0 ? game.first : other(game.first));

/** @type {(a: Game, b: Game) => boolean} */
export const isSameStart = (a, b) => a.start === b.start;

/**
 * How many first moves two games have in common. Games from different set-ups have none.
 * @type {(a: Game, b: Game) => number}
 */
export const sharedMoves = (a, b) => (isSameStart(a, b) ? sharedLength(a.moves, b.moves) : 0);

/** @type {(game: Game, cell: number) => string} */
export const nameOf = (game, cell) => game.names[cell] ?? "";

/**
 * Whether a cell is too small to hold a word on a phone.
 * @type {(game: Game) => boolean}
 */
export const isDense = ({ rows, columns }) => Math.max(rows, columns) > 5;

/** @type {(game: Game) => boolean} */
export const isThreeByThree = ({ rows, columns }) => rows === 3 && columns === 3;

/**
 * Whether the board has room for a line that is longer than a winning one.
 * @type {(game: Game) => boolean}
 */
export const fitsOverline = ({ rows, columns, toWin }) => Math.max(rows, columns) > toWin;

/** @type {(game: Game) => boolean} */
export const isFiveInARow = ({ toWin }) => toWin === 5;

/** @type {(game: Game) => boolean} */
export const isCaro = ({ rule }) => rule === "caro" || rule === "exact-caro";

/**
 * Why the line of the move at `index` has not won, if it has enough marks, in a game that nobody has won.
 * @type {(game: Game, index: number) => "overline" | "shutFive" | null}
 */
export function failedLineAt(game, index) {
  const cell = game.moves[index];
  if (winnerOf(game) || typeof cell !== "number") return null;
  if (game.overlines.includes(cell)) return "overline";
  return game.shutFives.includes(cell) ? "shutFive" : null;
}

/** @type {(game: Game) => { cells: number[], mark: Mark } | null} */
export function winningLine(game) {
  const mark = winnerOf(game);
  return mark && { cells: game.line, mark };
}
