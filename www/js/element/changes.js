/** What can happen to the element's game. Each gives the next state, with the events that tell of it. */

/** @import { Action } from "../core/bindings.js" */
/** @import { Game } from "../core/game.js" */
/** @import { Actor, Change } from "./events.js" */
/** @import { Exercise, Play } from "./exercise.js" */
import { afterAction, afterTime, undoneTo } from "../core/game.js";
import { charged } from "../logic/clock.js";
import { isOver } from "../logic/game.js";
import { readyToPlay } from "../logic/match.js";
import { actionIn, refusal } from "./arguments.js";
import { actionEvents, endEvents } from "./events.js";
import { atStep, isComputersTurn, onBoard, playFrom, stepOf, withGame } from "./exercise.js";
import { beforeLastTry, isRefuted, puzzleFrom, tried } from "./puzzle.js";

/**
 * The core throws if the action is not legal.
 * @type {(play: Play, action: Action, actor: Actor) => Change}
 */
export function acted(play, action, actor) {
  const game = afterAction(charged(play), action);
  if (play.solving && typeof action === "number") return tried(play, play.solving, action, actor);
  return { play: withGame(play, game), events: actionEvents(play.game, action, game, actor) };
}

/**
 * A script may act for any side that the computer does not play, whatever the reader is allowed.
 * @type {(exercise: Exercise, given: number | string) => Change}
 */
export function scripted(exercise, given) {
  const { game, solving } = exercise;
  const [action, step] = [actionIn(game, given), solving?.attempt.step.kind];
  if (!game.isJudged) throw refusal("UNKNOWN_RULE", "a game whose rule is not supported takes no moves");
  if (step === "solved") throw refusal("GAME_OVER", "the puzzle is solved");
  if (step === "judging" || isComputersTurn(exercise))
    throw refusal("OUT_OF_TURN", "it is the computer's turn");
  const before = isRefuted(exercise) ? undone(exercise) : { play: exercise, events: [] };
  const { play, events } = acted(before.play, action, "script");
  return { play, events: [...before.events, ...events] };
}

/**
 * The match after time has gone off its clock, which ends it if a flag has fallen.
 * @type {(play: Play, game: Game) => Change}
 */
export const timed = (play, game) => ({ play: withGame(play, game), events: endEvents(game) });

/**
 * The computer's flag falls instead, if it has thought for too long.
 * @type {(play: Play, action: Action, ms: number) => Change | null}
 */
export function computerActed(play, action, ms) {
  if (isOver(play.game)) return null;
  const spent = timed(play, afterTime(play.game, ms));
  return isOver(spent.play.game) ? spent : acted(spent.play, action, "computer");
}

/**
 * The play before its last action, or null if nothing can be taken back. Against the computer, that is the last
 * action of the other side. The moves of the given position stay, and so does a loss on time.
 * @type {(exercise: Exercise) => Play | null}
 */
export function beforeLastAction(exercise) {
  const { start, game, solving, level, mark } = exercise;
  if (solving) return beforeLastTry(exercise, solving);
  const index = level ? game.actors.lastIndexOf(mark) : game.actions.length - 1;
  if (game.ending || index < readyToPlay(start).actions.length) return null;
  return withGame(exercise, undoneTo(isComputersTurn(exercise) ? game : charged(exercise), index));
}

/** @type {(exercise: Exercise) => Change} */
export function undone(exercise) {
  const play = beforeLastAction(exercise);
  if (play) return { play, events: [["undo", { position: play.game.position }]] };
  if (exercise.game.ending) throw refusal("GAME_OVER", "a loss on time cannot be taken back");
  throw refusal("NOTHING_TO_UNDO", "there is no move to take back since the given position");
}

/** @type {(play: Play) => Play} */
export const atStart = ({ start, solving }) =>
  solving ? puzzleFrom(solving.claim, solving.check) : playFrom(start);

/** @type {(play: Play, count: number) => Change} */
export function steppedBy(before, count) {
  const play = atStep(before, stepOf(before) + count);
  const [step, { position }] = [stepOf(play), onBoard(play)];
  return { play, events: step === stepOf(before) ? [] : [["step", { step, position }]] };
}

/**
 * Whether `Try again` is offered. After a wrong move in a puzzle it takes back that move alone.
 * @type {(exercise: Exercise) => boolean}
 */
export function canTryAgain({ readonly, start, game, solving }) {
  if (readonly) return false;
  if (solving) return ["refused", "solved"].includes(solving.attempt.step.kind);
  return isOver(game) && !isOver(start);
}
