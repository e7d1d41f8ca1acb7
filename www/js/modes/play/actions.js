/** @import { Hint, Value } from "../../core/bindings.js" */
/** @import { SavedGame } from "../../logic/saved-game.js" */
/** @import { State } from "../../logic/state.js" */
import { roundPoints } from "../../core/bindings.js";
import { afterMove, rewound } from "../../core/game.js";
import { isLegal, isOver } from "../../logic/game.js";
import { newId } from "../../logic/id.js";
import { NO_AIDS, PLAY } from "../../logic/mode.js";
import { offerIn } from "../../logic/offers.js";
import { hasMoved, lastOwnMove, resultOf } from "../../logic/round.js";
import { deal } from "../../logic/settings.js";
import { activeRound, addProgress, practiceIn } from "../../logic/state.js";
import { noteLeft } from "../practice/actions.js";
import { aidsOf, canMove, changeAids, changeRound } from "./logic.js";

/**
 * By moving in a new round, the player passes over what the page has offered instead.
 * @type {(state: State) => State}
 */
function passOverOffers(state) {
  const offer = !state.round.ended && offerIn(state);
  return { ...(offer ? addProgress(state, { offered: [offer.key] }) : state), lastGame: null };
}

/**
 * Makes a move for the side whose turn it is, and counts the run's round at its first ending.
 * @type {(state: State, cell: number) => State}
 */
export function move(state, cell) {
  const before = activeRound(state);
  const game = afterMove(before.game, cell);
  const next = changeAids(
    changeRound(state, { game, ended: before.ended || isOver(game), isPlayed: true }),
    NO_AIDS,
  );
  const result = resultOf(activeRound(next));
  if (state.mode.kind !== "play" || before.ended || result === "notend") return next;

  const { assisted, id } = before;
  const points = before.opponent.kind === "person" ? 0 : roundPoints(result, assisted);
  const counted = { position: game.position, result, assisted, points, id };
  return { ...next, run: [...state.run, counted] };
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
  return move(passOverOffers(state), cell);
}

/** @type {(state: State) => State} */
export function undo(state) {
  const round = activeRound(state);
  if (!hasMoved(round)) return state;
  const game = rewound(round.game, lastOwnMove(round));
  // A finished game stays in `My games` as it ended, and what follows is another.
  const id = isOver(round.game) ? newId() : round.id;
  return changeAids(changeRound(state, { id, game, assisted: true, isPlayed: true }), NO_AIDS);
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
 * Undo may have reopened the round since it ended.
 * @type {(state: State) => State}
 */
export const leaveEndedRound = (state) => noteLeft(continueRun(state), state.round);

/** @type {(state: State, lastGame: SavedGame | null) => State} */
export const offerToContinue = (state, lastGame) =>
  state.lastGame === null ? state : { ...state, lastGame: lastGame ?? undefined };
