/** The core's games as plain data. No wasm game outlives a call, so none can leak. */

/** @import { Level, Mark, Move, PositionFault, Snapshot, Threats } from "./bindings.js" */
/** @import { WasmObject } from "./owned.js" */
import { defaultLevel, ladder, levels, snapshot, TicTacToe, threats } from "./bindings.js";

/** @typedef {Snapshot} Game */

/**
 * Why a position could not be read, and the piece at fault.
 * @typedef {{ fault: PositionFault, text: string }} Unreadable
 */

/** @type {<Owner extends WasmObject, T>(object: Owner, use: (object: Owner) => T) => T} */
export function thenFree(object, use) {
  try {
    return use(object);
  } finally {
    object.free();
  }
}

/** @type {<T>(position: string, use: (game: TicTacToe) => T) => T} */
export const withGame = (position, use) => thenFree(TicTacToe.parse(position), use);

/** @type {(position: string, change: (game: TicTacToe) => void) => Game} */
const changed = (position, change) =>
  withGame(position, (game) => {
    change(game);
    return snapshot(game);
  });

/**
 * For a position, or a board alone, that is known to be sound.
 * @type {(position: string) => Game}
 */
export const gameAt = (position) => withGame(position, snapshot);

/**
 * For a position from outside.
 * @type {(position: string) => Game | Unreadable}
 */
export function readPosition(position) {
  try {
    return gameAt(position);
  } catch (error) {
    if (!(error instanceof Error && "fault" in error)) throw error;
    const { fault, text } = /** @type {Error & Unreadable} */ (error);
    return { fault, text };
  }
}

/** @type {(board: string, first: Mark) => Game} */
export const emptyGame = (board, first) => changed(board, (game) => game.reset(first));

/** @type {(game: TicTacToe, move: Move) => unknown} */
const make = (game, move) => (move === "pass" ? game.pass() : game.play(move));

/** @type {(game: Game, move: Move) => Game} */
export const afterMove = ({ position }, move) => changed(position, (game) => make(game, move));

/**
 * The game after its first `count` moves.
 * @type {(game: Game, count: number) => Game}
 */
export const rewound = ({ position, moves }, count) =>
  changed(position, (game) => {
    for (let left = moves.length; left > count; left--) game.undo();
  });

/**
 * Another game with the same set-up.
 * @type {(game: Game, moves: Move[]) => Game}
 */
export const gameAfter = ({ start }, moves) =>
  changed(start, (game) => {
    for (const move of moves) make(game, move);
  });

/** @type {(game: Game) => Threats} */
export const threatsOf = ({ position }) => withGame(position, threats);

/** @type {(rows: number, columns: number, toWin: number, exact: boolean) => string} */
export const boardOfSize = (rows, columns, toWin, exact) =>
  thenFree(TicTacToe.withBoard(rows, columns, toWin, "X", { exact }), snapshot).board;

/** @type {(board: string) => Level} */
export const defaultLevelOn = (board) => withGame(board, defaultLevel);

/** @type {(board: string) => Level[]} */
export const ladderOn = (board) => withGame(board, ladder);

/**
 * Every level, weakest first on this board.
 * @type {(board: string) => Level[]}
 */
export const rankedLevelsOn = (board) => withGame(board, levels);
