/** @import { Hint, Value } from "../../core/bindings.js" */
/** @import { State } from "../../logic/state.js" */
import { roundPoints } from "../../core/bindings.js";
import { afterMove, rewound } from "../../core/game.js";
import { isLegal, isOver } from "../../logic/game.js";
import { newId } from "../../logic/id.js";
import { rungAfter } from "../../logic/ladder.js";
import { NO_AIDS, PLAY, practiceOf } from "../../logic/mode.js";
import { hasMoved, lastOwnMove, resultOf } from "../../logic/round.js";
import { offerBack } from "../../logic/set-aside.js";
import { deal, listKey } from "../../logic/settings.js";
import { activeRound, addProgress, practiceIn } from "../../logic/state.js";
import { aidsOf, canMove, changeAids, changeRound } from "./logic.js";

/**
 * Offers another level after a clear result, once for each board and level.
 * @type {(state: State) => State}
 */
function offerRung(state) {
  const key = listKey(state.settings);
  const rung = !state.progress.offered.includes(key) && rungAfter(state.settings, state.run);
  return rung ? addProgress(changeAids(state, { rung }), { offered: [key] }) : state;
}

/**
 * Makes a move for the side whose turn it is, and counts the run's round at its first ending.
 * @type {(state: State, cell: number) => State}
 */
export function move(state, cell) {
  const before = activeRound(state);
  const game = afterMove(before.game, cell);
  const next = changeAids(changeRound(state, { game, ended: before.ended || isOver(game) }), NO_AIDS);
  const result = resultOf(activeRound(next));
  if (state.mode.kind !== "play" || before.ended || result === "notend") return next;

  const { assisted } = before;
  const points = before.opponent.kind === "person" ? 0 : roundPoints(result, assisted);
  const counted = { position: game.position, result, assisted, points, id: newId() };
  return offerRung({ ...next, run: [...state.run, counted] });
}

/**
 * The player picks a cell.
 * @param {State} state
 * @param {number} cell
 * @param {boolean} [unsure] A touch on a small cell, which must be repeated to count.
 * @returns {State}
 */
export function pick(state, cell, unsure = false) {
  if (!canMove(state)) return state;
  if (!isLegal(activeRound(state).game, cell)) return changeAids(state, { preview: null });
  if (unsure && aidsOf(state).preview !== cell) return changeAids(state, { preview: cell });
  return move(state, cell);
}

/** @type {(state: State) => State} */
export function undo(state) {
  const round = activeRound(state);
  if (!hasMoved(round)) return state;
  const game = rewound(round.game, lastOwnMove(round));
  return changeAids(changeRound(state, { game, assisted: true }), NO_AIDS);
}

/** @type {(state: State) => State} */
export function askHint(state) {
  if (!canMove(state)) return state;
  const hint = aidsOf(state).hint ?? practiceIn(state)?.hints[activeRound(state).game.position] ?? "wanted";
  return changeAids(changeRound(state, { assisted: true }), { hint, preview: null });
}

/** @type {(state: State, hint: Hint) => State} */
export const takeHint = (state, hint) => changeAids(state, { hint });

/** @type {(state: State) => State} */
export const toggleValues = (state) =>
  changeRound(state, { showValues: !activeRound(state).showValues, assisted: true });

/** @type {(state: State, values: Record<number, Value>, valuesDone: boolean) => State} */
export const takeValues = (state, values, valuesDone) =>
  changeAids(state, { values: { ...aidsOf(state).values, ...values }, valuesDone });

/**
 * Goes on with the run: to its round if that is unfinished, and otherwise to a new one.
 * @type {(state: State) => State}
 */
export function continueRun(state) {
  const { settings, run, round } = state;
  return { ...state, mode: PLAY, round: round.ended ? deal(settings, run) : round };
}

/**
 * If Undo has reopened the round since it ended, it no longer counts, so it is offered back as practice.
 * @type {(state: State) => State}
 */
export function leaveEndedRound(state) {
  const { round, settings } = state;
  return offerBack(continueRun(state), { practice: isOver(round.game) ? null : practiceOf(round, settings) });
}
