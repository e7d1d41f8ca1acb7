/** The element's state: a game from a given position, with the settings of its attributes. */

import { levels } from "../core/bindings.js";
/** @import { Level } from "../core/bindings.js" */
/** @import { Game, Unreadable } from "../core/game.js" */
import { readPosition } from "../core/game.js";
import { isOver } from "../logic/game.js";

/**
 * @typedef {object} Play
 * @property {Game} start As it was given. Against the computer, its side to move is the player's.
 * @property {Game} game
 * @property {number | null} preview The cell that a second touch would take.
 */

/** @typedef {Play & { level: Level | null, readonly: boolean, flipped: boolean }} Exercise */

/** @typedef {Unreadable | { fault: "level", text: string }} Fault */

/** @type {(start: Game) => Play} */
export const playFrom = (start) => ({ start, game: start, preview: null });

/** @type {(position: string | null) => Play | Unreadable} */
export function readPlay(position) {
  const start = readPosition(position?.trim() || "3x3x3");
  return "fault" in start ? start : playFrom(start);
}

/** @type {(play: Play | Unreadable, settings: { level: string | null, readonly: boolean, flipped: boolean }) => Exercise | Fault} */
export function exerciseOf(play, { level: text, readonly, flipped }) {
  if ("fault" in play) return play;
  const word = text?.trim().toLowerCase();
  const level = levels().find((known) => known === word) ?? null;
  return word && !level ? { fault: "level", text: word } : { ...play, level, readonly, flipped };
}

/** @type {(exercise: Exercise) => boolean} */
export const isComputersTurn = ({ start, game, level }) =>
  level !== null && !isOver(game) && game.turn !== start.turn;

/**
 * A game under an unknown rule is only shown. It takes no first move, so the computer never gets a turn in it.
 * @type {(exercise: Exercise) => boolean}
 */
export const canMove = (exercise) =>
  !exercise.readonly && exercise.game.isJudged && !isOver(exercise.game) && !isComputersTurn(exercise);

/** @type {(exercise: Exercise) => boolean} */
export const hasMoved = ({ start, game }) => game.moves.length > start.moves.length;
