/** A round: one board played out. */

/** @import { Mark, Outcome, Toss } from "../core/bindings.js" */
/** @import { Game } from "../core/game.js" */
/** @import { Thinking } from "./clock.js" */
/** @import { Opponent } from "./opponent.js" */
import { isOver } from "./game.js";
import { newId } from "./id.js";
import { readyToPlay, termsOf } from "./match.js";

/**
 * @typedef {object} Round
 * @property {string} id The same in `My games` and in the run.
 * @property {Game} game
 * @property {Mark} mark The player's. It changes if Swap2 gives them the other colour.
 * @property {Opponent} opponent
 * @property {boolean} assisted An undo, a hint or the values were used.
 * @property {boolean} ended It has ended once, even if that was undone since.
 * @property {boolean} showValues
 * @property {boolean} linked It came from a link.
 * @property {boolean} isPlayed A move has been made or undone since it was dealt, or opened from a link.
 * @property {Toss | null} toss The dice that chose its starter.
 * @property {Thinking | null} thinking Null until the clock has run on this turn.
 */

/** @type {(game: Game, mark: Mark, opponent: Opponent) => Round} */
export const newRound = (game, mark, opponent) => ({
  id: newId(),
  game: readyToPlay(game),
  mark,
  opponent,
  assisted: false,
  ended: isOver(game),
  showValues: false,
  linked: false,
  isPlayed: false,
  toss: null,
  thinking: null,
});

/** @type {(round: Round, mark: Mark) => boolean} */
const isComputer = (round, mark) => round.opponent.kind === "computer" && mark !== round.mark;

/** @type {(round: Round) => boolean} */
export const isComputersTurn = (round) => !isOver(round.game) && isComputer(round, round.game.actor);

/** @type {(round: Round) => boolean} */
export const isPlayersTurn = (round) => !isOver(round.game) && !isComputer(round, round.game.actor);

/**
 * Two people's results are counted for X. Swap2 changes their marks from round to round, so there they are counted
 * for the player who opens.
 * @type {(game: Game) => Mark}
 */
const countedMark = (game) => (termsOf(game).swap2 && game.seats.O === "first" ? "O" : "X");

/** @type {(round: Round) => Outcome} */
export const resultOf = ({ game, mark, opponent }) =>
  game.results[opponent.kind === "person" ? countedMark(game) : mark];

/**
 * The index of the last action that a person took, or -1.
 * @type {(round: Round) => number}
 */
export const lastOwnAction = (round) => round.game.actors.findLastIndex((mark) => !isComputer(round, mark));

/** @type {(round: Round) => boolean} */
export const hasMoved = (round) => lastOwnAction(round) >= 0 || round.game.ending !== null;
