/** The element's state: a match from a given position, with the settings of its attributes. */

/** @import { Level, Mark } from "../core/bindings.js" */
/** @import { Game, Unreadable } from "../core/game.js" */
/** @import { Thinking } from "../logic/clock.js" */
/** @import { Look } from "../logic/look.js" */
import { levels } from "../core/bindings.js";
import { ifLegal, matchOf, readPosition } from "../core/game.js";
import { isOver } from "../logic/game.js";
import { newId } from "../logic/id.js";
import { lookOf } from "../logic/look.js";
import { markAfter, readyToPlay } from "../logic/match.js";

/**
 * @typedef {object} Play
 * @property {string} id New at each start.
 * @property {Game} start As it was given.
 * @property {Game} game
 * @property {Mark} mark Against the computer, the player's. They are the one to act in `start`.
 * @property {Thinking | null} thinking
 * @property {number | null} preview The cell that a second touch would take, or a forbidden one that was pressed.
 */

/** @typedef {Play & { level: Level | null, readonly: boolean, look: Look }} Exercise */

/** @typedef {Unreadable | { fault: "level" | "look" | "opening" | "clock", text: string }} Fault */

/** @type {(play: Play, game: Game) => Play} */
export const withGame = (play, game) => ({
  ...play,
  game,
  mark: markAfter(play.mark, play.game, game),
  thinking: null,
  preview: null,
});

/** @type {(start: Game) => Play} */
export const playFrom = (start) => ({
  id: newId(),
  start,
  game: readyToPlay(start),
  mark: start.actor,
  thinking: null,
  preview: null,
});

/** @type {(attributes: Record<"position" | "opening" | "clock", string | null>) => Play | Fault} */
export function readPlay(attributes) {
  const [opening, clock] = [attributes.opening?.trim() || undefined, attributes.clock?.trim() || undefined];
  const game = readPosition(attributes.position?.trim() || "3x3x3");
  if ("fault" in game) return game;
  if (!ifLegal(() => matchOf(game, { opening }))) return { fault: "opening", text: opening ?? "" };
  const start = ifLegal(() => matchOf(game, { opening, clock }));
  return start ? playFrom(start) : { fault: "clock", text: clock ?? "" };
}

/** @type {(play: Play | Fault, settings: { level: string | null, readonly: boolean, flipped: boolean, look: string | null }) => Exercise | Fault} */
export function exerciseOf(play, { level: levelText, readonly, flipped, look: lookText }) {
  if ("fault" in play) return play;
  const [word, look] = [levelText?.trim().toLowerCase(), lookText?.trim().toLowerCase()];
  const level = levels().find((known) => known === word) ?? null;
  if (word && !level) return { fault: "level", text: word };
  if (look && look !== "stones" && look !== "marks") return { fault: "look", text: look };
  return {
    ...play,
    level,
    readonly,
    look: lookOf({ flipped, stones: look ? look === "stones" : null }, play.game),
  };
}

/** @type {(exercise: Exercise) => boolean} */
export const isComputersTurn = ({ mark, game, level }) =>
  level !== null && !isOver(game) && game.actor !== mark;

/**
 * A game under an unknown rule is only shown. It takes no first move, so the computer never gets a turn in it.
 * @type {(exercise: Exercise) => boolean}
 */
export const canMove = (exercise) =>
  !exercise.readonly && exercise.game.isJudged && !isOver(exercise.game) && !isComputersTurn(exercise);

/** @type {(exercise: Exercise) => boolean} */
export const hasMoved = ({ start, game }) => game.actions.length > start.actions.length;
