/** The core's games and matches as plain data. No wasm object of theirs outlives a call, so none can leak. */

/** @import { Action, Level, Mark, MatchOptions, Move, PositionFault, Snapshot, Threats, Variant } from "./bindings.js" */
/** @import { WasmObject } from "./owned.js" */
import {
  defaultLevel,
  ladder,
  levels,
  Match,
  snapshot,
  snapshotAfter,
  TicTacToe,
  threats,
} from "./bindings.js";

/** @typedef {Snapshot} Game */
/** @typedef {Exclude<Variant, "unknown">} Rule */

/** @type {Rule[]} */
export const RULES = ["freestyle", "exact", "renju", "caro", "exact-caro"];

/**
 * How a match is played, beyond the rules of its board.
 * @typedef {object} Terms
 * @property {boolean} swap2
 * @property {string | null} clock Such as `5+3`.
 */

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

/** @type {<T>(text: string, use: (match: Match) => T) => T} */
export const withMatch = (text, use) => thenFree(Match.parse(text), use);

/** @type {(game: Game, change: (match: Match) => void) => Game} */
const changed = ({ text }, change) =>
  withMatch(text, (match) => {
    change(match);
    return snapshot(match);
  });

/**
 * For the text of a match, a position or a board alone, which is known to be sound.
 * @type {(text: string) => Game}
 */
export const gameAt = (text) => withMatch(text, snapshot);

/**
 * For a position from outside.
 * @type {(position: string) => Game | Unreadable}
 */
export function readPosition(position) {
  try {
    return withGame(position, snapshot);
  } catch (error) {
    if (!(error instanceof Error && "fault" in error)) throw error;
    const { fault, text } = /** @type {Error & Unreadable} */ (error);
    return { fault, text };
  }
}

/** @type {(board: string, first: Mark, terms?: Partial<Terms>) => Game} */
export const emptyGame = (board, first, { swap2, clock } = {}) =>
  withGame(board, (game) => {
    game.reset(first);
    return thenFree(
      new Match(game, { opening: swap2 ? "swap2" : "none", clock: clock ?? undefined }),
      snapshot,
    );
  });

/** @type {(game: Game, options: MatchOptions) => Game} */
export const matchOf = ({ position }, options) =>
  withGame(position, (game) => thenFree(new Match(game, options), snapshot));

/**
 * The match after a player has done something. By default that is the player on turn.
 * @type {(game: Game, action: Action, mark?: Mark) => Game}
 */
export const afterAction = (game, action, mark = game.actor) =>
  changed(game, (match) => match.act(game.seats[mark], action));

/**
 * The match after the player on turn has used some time.
 * @type {(game: Game, ms: number) => Game}
 */
export const afterTime = (game, ms) =>
  game.clock && ms > 0 ? changed(game, (match) => match.spend(ms)) : game;

/**
 * The match after only its first `count` actions.
 * @type {(game: Game, count: number) => Game}
 */
export const undoneTo = (game, count) =>
  changed(game, (match) => {
    for (let left = game.actions.length; left > count; left--) match.undo();
  });

/** @type {(game: Game) => Game} */
export const withoutClock = (game) =>
  game.clock ? withMatch(game.text, (match) => thenFree(match.withoutClock(), snapshot)) : game;

// These three give a bare game, with no opening, clock or ending.

/**
 * Another game with the same set-up.
 * @type {(game: Game, moves: Move[]) => Game}
 */
export const gameAfter = ({ start }, moves) => snapshotAfter(start, moves);

/** @type {(game: Game, move: Move) => Game} */
export const afterMove = ({ position }, move) => snapshotAfter(position, [move]);

/**
 * The game after its first `count` moves.
 * @type {(game: Game, count: number) => Game}
 */
export const rewound = (game, count) => gameAfter(game, game.moves.slice(0, count));

/** @type {(game: Game) => Threats} */
export const threatsOf = ({ position }) => withGame(position, threats);

/** @type {(rows: number, columns: number, toWin: number, rule: Rule) => string} */
export const boardOfSize = (rows, columns, toWin, rule) =>
  thenFree(TicTacToe.withBoard(rows, columns, toWin, "X", { rule }), snapshot).board;

/**
 * Makes a change that the core may refuse, and returns null if it does.
 * @type {<T>(change: () => T) => T | null}
 */
export function ifLegal(change) {
  try {
    return change();
  } catch (error) {
    if (error instanceof Error && "code" in error) return null;
    throw error;
  }
}

/** @type {(board: string) => Level} */
export const defaultLevelOn = (board) => withGame(board, defaultLevel);

/** @type {(board: string) => Level[]} */
export const ladderOn = (board) => withGame(board, ladder);

/**
 * Every level, weakest first on this board.
 * @type {(board: string) => Level[]}
 */
export const rankedLevelsOn = (board) => withGame(board, levels);
