/** Back and Forward: where in the browser's history a state belongs, and the state for a place there. */

/** @import { Mode } from "../logic/mode.js" */
/** @import { Place } from "../logic/place.js" */
/** @import { State } from "../logic/state.js" */
import { isPlaying, layersOf } from "../logic/mode.js";
import { sharedLength } from "../logic/moves.js";
import { bringBack } from "../logic/set-aside.js";
import { shareRun } from "../logic/settings.js";
import { activeRound, closeUntil, openRunOf, practiceIn } from "../logic/state.js";
import { analysisIn } from "../modes/analysis/logic.js";
import { askNameAgain, closeRun, newRun } from "../modes/closing/actions.js";
import { openDice } from "../modes/dice/actions.js";
import { askToErase } from "../modes/erasing/actions.js";
import { leavePractice, returnFromPractice } from "../modes/practice/actions.js";
import { reopenReport } from "../modes/report/actions.js";
import { openRules } from "../modes/rules/actions.js";
import { linkOf, openLink, resumeAnalysis, resumePractice } from "./links.js";

/**
 * How Forward opens each mode again. One that no longer applies leaves the state as it is.
 * @type {Record<Mode["kind"], (state: State, fragment: string) => State>}
 */
const REOPEN = {
  play: (state) => state,
  practice: resumePractice,
  analysis: resumeAnalysis,
  report: reopenReport,
  dice: openDice,
  closing: askNameAgain,
  erasing: askToErase,
  rules: openRules,
};

/** @type {(state: State) => Place} */
export function placeOf(state) {
  const fragment = analysisIn(state) || practiceIn(state) || activeRound(state).linked ? linkOf(state) : "";
  return { layers: layersOf(state.mode), fragment, open: openRunOf(state) };
}

/** @type {(state: State, place: Place) => State} */
export function visit(state, { layers, fragment }) {
  const shared = sharedLength(layersOf(state.mode), layers);
  const closed = closeUntil(state, (mode) => layersOf(mode).length <= shared);
  const leave = layers.length === 0 ? returnFromPractice : leavePractice;
  const base = shared === 0 && practiceIn(closed) ? leave(closed) : closed;
  return layers.slice(shared).reduce((next, kind) => REOPEN[kind](next, fragment), base);
}

/**
 * Returns to the run that was open at a place: the very one if it was set aside, or else a new one like it.
 * @type {(state: State, place: Place) => State}
 */
function returnToRun(state, { open, layers, fragment }) {
  if (open && open.round === state.setAside?.open?.round) return bringBack(state);
  const playing = practiceIn(state) ? leavePractice(state) : state;
  if (layers.includes("practice") || (open && shareRun(open.settings, state.settings))) return playing;
  if (fragment && !layers.includes("analysis")) return openLink(playing, fragment);
  return open ? closeRun(playing, newRun(open.settings)) : playing;
}

/**
 * Goes to a place on the other side of a link that was followed in this tab.
 * @type {(state: State, place: Place) => State}
 */
export function visitAcrossLink(state, place) {
  const isSameGame = place.fragment !== "" && place.fragment === placeOf(state).fragment;
  if (isSameGame) return visit(state, place);
  const returned = returnToRun(closeUntil(state, isPlaying), place);
  return place.layers.length > 0 ? visit(returned, place) : returned;
}
