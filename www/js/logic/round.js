/** @import { Game, Mark, Result } from "./game.js" */
/** @import { Opponent } from "./settings.js" */
import { isOver, moverAt } from "./game.js";

/** @typedef {{ throws: { x: number[], o: number[] }[], first: Mark }} Toss The last throw decides. */

/**
 * @typedef {object} Round
 * @property {Game} game
 * @property {Mark} mark The player's.
 * @property {Opponent} level
 * @property {boolean} assisted An undo, a hint or the values were used.
 * @property {boolean} ended It has ended once, even if that was undone since.
 * @property {boolean} showValues
 * @property {Toss | null} toss
 */

/** @type {(game: Game, mark: Mark, level: Opponent) => Round} */
export const newRound = (game, mark, level) => ({
  game,
  mark,
  level,
  assisted: false,
  ended: isOver(game),
  showValues: false,
  toss: null,
});

/** @type {(round: Round, mark: Mark) => boolean} */
const isComputer = (round, mark) => round.level !== "none" && mark !== round.mark;

/** @type {(round: Round) => boolean} */
export const isComputersTurn = (round) => !isOver(round.game) && isComputer(round, round.game.turn);

/** @type {(round: Round) => boolean} */
export const isPlayersTurn = (round) => !isOver(round.game) && !isComputer(round, round.game.turn);

/** @type {(round: Round) => Result} */
export const resultOf = (round) => round.game.results[round.level === "none" ? "X" : round.mark];

/**
 * The index of the last move that a person made, or -1.
 * @type {(round: Round) => number}
 */
export const lastOwnMove = (round) =>
  round.game.moves.findLastIndex((_, index) => !isComputer(round, moverAt(round.game, index)));

/** @type {(round: Round) => boolean} */
export const hasMoved = (round) => lastOwnMove(round) >= 0;
