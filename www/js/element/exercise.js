/** The element's state: a game from a given position, with the settings of its attributes. */

import { levels } from "../core/bindings.js";
/** @import { Level } from "../core/bindings.js" */
/** @import { Game, Unreadable } from "../core/game.js" */
/** @import { Look } from "../logic/look.js" */
import { afterAction, readPosition } from "../core/game.js";
import { isOver } from "../logic/game.js";
import { lookOf } from "../logic/look.js";

/**
 * @typedef {object} Play
 * @property {Game} start As it was given. Against the computer, its side to move is the player's.
 * @property {Game} game
 * @property {number | null} preview The cell that a second touch would take.
 */

/** @typedef {Play & { level: Level | null, readonly: boolean, look: Look }} Exercise */

/** @typedef {Unreadable | { fault: "level" | "look", text: string }} Fault */

/**
 * If Black has no legal move in the given position, Black passes.
 * @type {(start: Game) => Play}
 */
export function playFrom(start) {
  const mustPass = start.isJudged && !isOver(start) && !start.legal.includes(true);
  return { start, game: mustPass ? afterAction(start, "pass") : start, preview: null };
}

/** @type {(position: string | null) => Play | Unreadable} */
export function readPlay(position) {
  const start = readPosition(position?.trim() || "3x3x3");
  return "fault" in start ? start : playFrom(start);
}

/** @type {(play: Play | Unreadable, settings: { level: string | null, readonly: boolean, flipped: boolean, look: string | null }) => Exercise | Fault} */
export function exerciseOf(play, { level: text, readonly, flipped, look: lookText }) {
  if ("fault" in play) return play;
  const word = text?.trim().toLowerCase();
  const level = levels().find((known) => known === word) ?? null;
  if (word && !level) return { fault: "level", text: word };
  const look = lookText?.trim().toLowerCase();
  if (look && look !== "stones" && look !== "marks") return { fault: "look", text: look };
  return {
    ...play,
    level,
    readonly,
    look: lookOf({ flipped, stones: look ? look === "stones" : null }, play.game),
  };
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
