/** The Rust core in plain data. No wasm object outlives a call, so none can leak. */

/** @import { Game, PositionFault, ReadPosition } from "../logic/game.js" */
/** @import { Level } from "../logic/settings.js" */
/** @import { Roll } from "../logic/state.js" */
import { starterOf } from "../logic/game.js";
import { cellNames, Dice, defaultLevel, TicTacToe } from "./bindings.js";

export { roundPoints, toss } from "./bindings.js";

/**
 * @template T
 * @param {string} position
 * @param {(game: TicTacToe) => T} use
 */
export function withGame(position, use) {
  const game = TicTacToe.parse(position);
  try {
    return use(game);
  } finally {
    game.free();
  }
}

/** @type {(game: TicTacToe) => Game} */
function describe(game) {
  const [position, rows, columns, toWin] = [
    game.toPosition(),
    game.getRows(),
    game.getColumns(),
    game.getToWin(),
  ];
  return {
    position,
    board: `${rows}x${columns}x${toWin}`,
    rows,
    columns,
    toWin,
    first: starterOf(position),
    turn: game.getTurn(),
    cells: game.getCells(),
    names: cellNames(game),
    moves: game.getMoves(),
    line: game.getWinningLine(),
    results: { X: game.getResult("X"), O: game.getResult("O") },
  };
}

/**
 * For a position that is known to be sound.
 * @type {(position: string) => Game}
 */
export const gameAt = (position) => withGame(position, describe);

/**
 * For a position from outside.
 * @type {ReadPosition}
 */
export function readPosition(position) {
  try {
    return gameAt(position);
  } catch (error) {
    if (!(error instanceof Error && "fault" in error)) throw error;
    const { fault, text } = /** @type {Error & PositionFault} */ (error);
    return { fault, text };
  }
}

/** @type {(game: Game, cell: number) => Game} */
export const afterMove = ({ position }, cell) =>
  withGame(position, (game) => {
    game.play(cell);
    return describe(game);
  });

/**
 * The game after its first `count` moves.
 * @type {(game: Game, count: number) => Game}
 */
export const rewound = ({ position, moves }, count) =>
  withGame(position, (game) => {
    for (let left = moves.length; left > count; left--) game.undo();
    return describe(game);
  });

/** @type {(board: string) => Level} */
export const defaultLevelOn = (board) => withGame(board, defaultLevel);

/** @type {(count: number) => Roll} */
export function rollDice(count) {
  const dice = new Dice(count);
  const roll = { total: dice.roll(), faces: dice.getDieValues(), doubles: dice.hasDoubles() };
  dice.free();
  return roll;
}
