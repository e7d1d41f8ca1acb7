/** Actions of the coach: hints, values and the review. */

/** @import { Findings } from "../logic/review.js" */
/** @import { State } from "../logic/state.js" */
import { rewound } from "../adapters/core.js";
import { isOver } from "../logic/game.js";
import { canPlayOn, shownMistake } from "../logic/review.js";
import { newRound } from "../logic/round.js";
import { activeRound, canMove, changeAids, changeRound } from "../logic/state.js";
import { practise } from "./rounds.js";

/** @type {(state: State) => State} */
export function askHint(state) {
  if (!canMove(state)) return state;
  return changeAids(changeRound(state, { assisted: true }), {
    hint: state.aids.hint ?? "wanted",
    preview: null,
  });
}

/** @type {(state: State) => State} */
export function toggleValues(state) {
  return changeRound(state, { showValues: !activeRound(state).showValues, assisted: true });
}

/** @type {(state: State) => State} */
export function openReview(state) {
  const { game } = activeRound(state);
  if (!isOver(game)) return state;
  const findings = { values: [], mistakes: [], deciding: null };
  return { ...state, review: { shown: game, findings, done: false, steered: false } };
}

/**
 * Shows the reviewed round after `count` moves.
 * @type {(state: State, count: number) => State}
 */
export function stepReview(state, count) {
  if (!state.review) return state;
  const shown = rewound(activeRound(state).game, Math.max(count, 0));
  return { ...state, review: { ...state.review, shown, steered: true } };
}

/**
 * Until the player steps, the board follows the deciding move.
 * @type {(state: State, findings: Findings, done: boolean) => State}
 */
export function takeFindings(state, findings, done) {
  if (!state.review) return state;
  const { game } = activeRound(state);
  const { steered } = state.review;
  const shown = steered ? state.review.shown : rewound(game, (findings.deciding ?? game.moves.length) + 1);
  return { ...state, review: { shown, findings, done, steered } };
}

/** @type {(state: State) => State} */
export const closeReview = (state) => ({ ...state, review: null });

/**
 * At a mistake, the player takes the place of the side that made it, just before it.
 * @type {(state: State) => State}
 */
export function playOn(state) {
  if (!state.review || !canPlayOn(state.review)) return state;
  const { game, mark, level } = activeRound(state);
  const mistake = shownMistake(state.review);
  const start = mistake ? rewound(game, mistake.index) : state.review.shown;
  return practise(state, newRound(start, mistake ? start.turn : mark, level));
}
