/** Checks what a script gives the element, and refuses it as the library does. */

/** @import { Action } from "../core/bindings.js" */
/** @import { Game } from "../core/game.js" */
import { withGame } from "../core/game.js";

const CHOICES = /** @type {const} */ (["takeBlack", "takeWhite", "placeTwo"]);

/** @type {(code: string, message: string) => Error} */
export const refusal = (code, message) => Object.assign(new Error(message), { code });

/**
 * The number of a cell that is given by number or by name. The core throws if the board has no such cell.
 * @type {(game: Game, cell: number | string) => number}
 */
export const cellIn = ({ board }, cell) =>
  withGame(board, (game) => game.cellNamed(typeof cell === "string" ? cell : game.cellName(cell)));

/**
 * A cell, or a choice of Swap2.
 * @type {(game: Game, given: number | string) => Action}
 */
export const actionIn = (game, given) => CHOICES.find((choice) => choice === given) ?? cellIn(game, given);
