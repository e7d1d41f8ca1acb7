/** The element's state: a match or a puzzle from a given position, with the settings of its attributes. */

/** @import { Level, Mark } from "../core/bindings.js" */
/** @import { Game } from "../core/game.js" */
/** @import { Thinking } from "../logic/clock.js" */
/** @import { Look } from "../logic/look.js" */
/** @import { Notes } from "../logic/scene.js" */
/** @import { Solving } from "./puzzle.js" */
import { rewound } from "../core/game.js";
import { isOver } from "../logic/game.js";
import { newId } from "../logic/id.js";
import { readyToPlay } from "../logic/match.js";

/**
 * @typedef {object} Play
 * @property {string} id New at each start.
 * @property {Game} start As it was given.
 * @property {Game} game
 * @property {Game | null} earlier The earlier position that the board shows, while the reader steps through the game.
 * @property {Solving | null} solving In a puzzle, whose attempt has the same `game`.
 * @property {Thinking | null} thinking
 * @property {number | null} preview The cell that a second touch would take, or a forbidden one that was pressed.
 */

/**
 * @typedef {object} Settings
 * @property {Mark} mark The reader's, if they have a side of their own. Swap2 may exchange it.
 * @property {boolean} isLocked The reader plays only `mark`.
 * @property {Level | null} level With one, the computer plays the other side.
 * @property {boolean} readonly
 * @property {Look} look
 * @property {boolean} hasNumbers
 * @property {boolean} hasSteps
 * @property {Notes} notes
 */

/** @typedef {Play & Settings} Exercise */

/** @type {(play: Play, game: Game) => Play} */
export const withGame = (play, game) => ({ ...play, game, earlier: null, thinking: null, preview: null });

/** @type {(start: Game) => Play} */
export const playFrom = (start) => ({
  id: newId(),
  start,
  game: readyToPlay(start),
  earlier: null,
  solving: null,
  thinking: null,
  preview: null,
});

/** @type {(play: Play) => Game} */
export const onBoard = ({ earlier, game }) => earlier ?? game;

/**
 * How many of the game's moves the board shows.
 * @type {(play: Play) => number}
 */
export const stepOf = (play) => onBoard(play).moves.length;

/**
 * A step before the start or past the end stops there.
 * @type {(play: Play, step: number) => Play}
 */
export const atStep = (play, step) => ({
  ...play,
  earlier: step < play.game.moves.length ? rewound(play.game, Math.max(step, 0)) : null,
  preview: null,
});

/** @type {(exercise: Exercise) => boolean} */
const isOpponentsTurn = ({ mark, game, isLocked }) => isLocked && !isOver(game) && game.actor !== mark;

/**
 * A game under an unknown rule is only shown, so the computer never gets a turn in it.
 * @type {(exercise: Exercise) => boolean}
 */
export const isComputersTurn = (exercise) =>
  exercise.level !== null && exercise.game.isJudged && isOpponentsTurn(exercise);

/**
 * Whether the reader may make a move on the board.
 * @type {(exercise: Exercise) => boolean}
 */
export function canMove(exercise) {
  const { readonly, earlier, game, solving } = exercise;
  if (readonly || earlier || !game.isJudged || isOver(game)) return false;
  return solving ? solving.attempt.step.kind === "open" : !isOpponentsTurn(exercise);
}

/** @type {(play: Play) => boolean} */
export const hasMoved = ({ start, game }) => game.actions.length > start.actions.length;
