/** Playing a round, whether it is the run's or practice. */

/** @import { Action, Hint, Toss } from "../../core/bindings.js" */
/** @import { Question } from "../../core/questions.js" */
/** @import { Aids } from "../../logic/mode.js" */
/** @import { Round } from "../../logic/round.js" */
/** @import { SavedGame } from "../../logic/saved-game.js" */
/** @import { State } from "../../logic/state.js" */
import { isInOpening } from "../../logic/match.js";
import { isPlaying, playingOf } from "../../logic/mode.js";
import { hasMoved, isComputersTurn, isPlayersTurn } from "../../logic/round.js";
import { activeRound } from "../../logic/state.js";

/** @type {(state: State) => Aids} */
export const aidsOf = (state) => playingOf(state.mode).aids;

/** @type {(state: State) => Hint | null} */
export function shownHint(state) {
  const { hint } = aidsOf(state);
  return hint === "wanted" || !hint || "action" in hint ? null : hint;
}

/**
 * What a hint says to do in Swap2.
 * @type {(state: State) => Action | null}
 */
export function advisedAction(state) {
  const { hint } = aidsOf(state);
  return hint !== "wanted" && hint && "action" in hint ? hint.action : null;
}

/**
 * A resignation, a fallen flag and an agreed draw are final.
 * @type {(round: Round) => boolean}
 */
export const canUndo = (round) => hasMoved(round) && !round.game.ending;

/** @type {(state: State) => boolean} */
export const canMove = (state) => isPlaying(state.mode) && isPlayersTurn(activeRound(state));

/** @type {(state: State, changes: Partial<Round>) => State} */
export function changeRound(state, changes) {
  const { mode } = state;
  const round = { ...activeRound(state), ...changes };
  if (mode.kind === "practice") return { ...state, mode: { ...mode, round } };
  return mode.kind === "play" ? { ...state, round } : state;
}

/** @type {(state: State, changes: Partial<Aids>) => State} */
export function changeAids(state, changes) {
  const { mode } = state;
  return isPlaying(mode) ? { ...state, mode: { ...mode, aids: { ...mode.aids, ...changes } } } : state;
}

/**
 * The dice that chose the starter are shown until a person moves or asks for help.
 * @type {(state: State) => Toss | null}
 */
export function shownToss(state) {
  const round = activeRound(state);
  return hasMoved(round) || round.ended || round.showValues || aidsOf(state).hint ? null : round.toss;
}

/**
 * The last unfinished game is offered until the player has done something in this tab's own run.
 * @type {(state: State) => SavedGame | null}
 */
export const gameToContinue = ({ mode, run, round, lastGame }) =>
  mode.kind === "play" && run.length === 0 && !hasMoved(round) ? (lastGame ?? null) : null;

/** @type {(state: State) => Question | null} */
export function playQuestion(state) {
  const round = activeRound(state);
  const { opponent, showValues } = round;
  const { position, text } = round.game;
  const { hint, valuesDone } = aidsOf(state);
  if (opponent.kind === "computer" && isComputersTurn(round))
    return { kind: "turn", match: text, level: opponent.level };
  if (isInOpening(round.game)) return hint === "wanted" ? { kind: "turn", match: text, level: "best" } : null;
  if (hint === "wanted") return { kind: "hint", position };
  return showValues && isPlayersTurn(round) && !valuesDone ? { kind: "values", position } : null;
}
