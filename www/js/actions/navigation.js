/** Back and Forward: where in the browser's history a state belongs, and the state for a place there. */

/** @import { Mode } from "../logic/mode.js" */
/** @import { Place } from "../logic/place.js" */
/** @import { State } from "../logic/state.js" */
import { writeLink } from "../logic/links.js";
import { isPlaying, layersOf } from "../logic/mode.js";
import { sharedLayers } from "../logic/place.js";
import { bringBack } from "../logic/set-aside.js";
import { activeRound, closeUntil, practiceIn } from "../logic/state.js";
import { askNameAgain } from "../modes/closing/actions.js";
import { openDice } from "../modes/dice/actions.js";
import { askToErase } from "../modes/erasing/actions.js";
import { leavePractice } from "../modes/practice/actions.js";
import { reopenReport } from "../modes/report/actions.js";
import { openReview } from "../modes/review/actions.js";
import { openRules } from "../modes/rules/actions.js";
import { resumePractice } from "./links.js";

/**
 * How Forward opens each mode again. One that no longer applies leaves the state as it is.
 * @type {Record<Mode["kind"], (state: State, fragment: string) => State>}
 */
const REOPEN = {
  play: (state) => state,
  practice: resumePractice,
  review: openReview,
  report: reopenReport,
  dice: openDice,
  closing: askNameAgain,
  erasing: askToErase,
  rules: openRules,
};

/** @type {(state: State) => Place} */
export function placeOf(state) {
  const round = activeRound(state);
  return {
    layers: layersOf(state.mode),
    fragment: practiceIn(state) || round.linked ? writeLink(round) : "",
  };
}

/** @type {(state: State, place: Place) => State} */
export function visit(state, { layers, fragment }) {
  const shared = sharedLayers(layersOf(state.mode), layers);
  const closed = closeUntil(state, (mode) => layersOf(mode).length <= shared);
  const base = shared === 0 && practiceIn(closed) ? leavePractice(closed) : closed;
  return layers.slice(shared).reduce((next, kind) => REOPEN[kind](next, fragment), base);
}

/**
 * Goes to a place on the other side of a link that was followed in this tab, so that link's game is left.
 * @type {(state: State, place: Place) => State}
 */
export function visitAcrossLink(state, place) {
  if (place.fragment === placeOf(state).fragment) return visit(state, place);
  const playing = closeUntil(state, isPlaying);
  if (practiceIn(playing)) return visit(leavePractice(playing), place);
  return visit(playing.round.linked && playing.setAside?.open ? bringBack(playing) : playing, place);
}
