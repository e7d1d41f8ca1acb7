/** The entry for a plain script tag: the board element, and the whole library as the global `ticTacToe`. */

export { TicTacToeBoard } from "./element/element.js";
export * from "./library/blocking.js";
export { Engine } from "./library/web-engine.js";
