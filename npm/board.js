/** The entry for `tic-tac-toe/board`. */

export { TicTacToeBoard } from "../www/js/element/element.js";
