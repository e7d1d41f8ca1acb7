/** Back and Forward: where in the browser's history a state belongs, and the state for a place there. */

/** @import { Mode } from "../logic/mode.js" */
/** @import { Arrival, Layers, Place } from "../logic/place.js" */
/** @import { State } from "../logic/state.js" */
import { readLink } from "../logic/links.js";
import { isPlaying, layersOf } from "../logic/mode.js";
import { sharedLength } from "../logic/moves.js";
import { isWorthKeeping } from "../logic/saved-game.js";
import { shareRun } from "../logic/settings.js";
import { closeUntil, openRunOf, practiceIn } from "../logic/state.js";
import { openBatch } from "../modes/batch/actions.js";
import { openChoosing } from "../modes/choosing/actions.js";
import { askNameAgain, closeRun, newRun } from "../modes/closing/actions.js";
import { openDice } from "../modes/dice/actions.js";
import { askToErase } from "../modes/erasing/actions.js";
import { openGames } from "../modes/games/actions.js";
import { openImporting } from "../modes/importing/actions.js";
import { leavePractice, returnFromPractice } from "../modes/practice/actions.js";
import { openPuzzles } from "../modes/puzzles/actions.js";
import { reopenReport } from "../modes/report/actions.js";
import { openRules } from "../modes/rules/actions.js";
import {
  fragmentOf,
  needsUpdate,
  openLink,
  resumeAnalysis,
  resumeFriend,
  resumePractice,
  resumePuzzle,
} from "./links.js";

/**
 * How Forward opens each mode again. One that no longer applies leaves the state as it is.
 * @type {Record<Mode["kind"], (state: State, place: Place) => State>}
 */
const REOPEN = {
  play: (state) => state,
  practice: resumePractice,
  analysis: resumeAnalysis,
  puzzles: openPuzzles,
  puzzle: resumePuzzle,
  friend: resumeFriend,
  report: reopenReport,
  games: openGames,
  batch: (state) => openBatch(state),
  dice: openDice,
  choosing: openChoosing,
  closing: askNameAgain,
  erasing: askToErase,
  importing: openImporting,
  rules: openRules,
};

/** @type {(state: State, layers: Layers, place: Place) => State} */
const reopen = (state, layers, place) => layers.reduce((next, kind) => REOPEN[kind](next, place), state);

/** @type {(state: State) => Place} */
export const placeOf = (state) => ({
  layers: layersOf(state.mode),
  fragment: fragmentOf(state),
  open: openRunOf(state),
  practice: practiceIn(state),
});

/**
 * Opens the address that the page has loaded at, unless the tab has its own state back. After a reload that state
 * outranks the address, which may have lagged behind.
 * @type {(state: State, fragment: string, how: Arrival) => State}
 */
export function arrive(state, fragment, how) {
  if (how === "reload" || (how === "return" && fragment === fragmentOf(state))) return state;
  return openLink(closeUntil(state, isPlaying), fragment);
}

/** @type {(state: State, place: Place) => State} */
export function visit(state, place) {
  const { layers } = place;
  const shared = sharedLength(layersOf(state.mode), layers);
  const closed = closeUntil(state, (mode) => layersOf(mode).length <= shared);
  const leave = layers.length === 0 ? returnFromPractice : leavePractice;
  const base = shared === 0 && practiceIn(closed) ? leave(closed) : closed;
  return reopen(base, layers.slice(shared), place);
}

/**
 * Returns to the run that was open at a place: the very one if its round was left unfinished, or else a new one like it.
 * @type {(state: State, place: Place) => State}
 */
function returnToRun(state, { open, layers, fragment }) {
  const playing = leavePractice(state);
  const wasLeft = open && open.round.id !== state.round.id && isWorthKeeping(open.round) && !open.round.ended;
  if (wasLeft) return closeRun(playing, { ...open, report: false });
  if (layers.includes("practice") || (open && shareRun(open.settings, state.settings))) return playing;
  if (fragment && !layers.includes("analysis")) return openLink(playing, fragment);
  return open ? closeRun(playing, newRun(open.settings)) : playing;
}

/**
 * Goes to a place on the other side of a link that was followed in this tab.
 * @type {(state: State, place: Place) => State}
 */
export function visitAcrossLink(state, place) {
  if (needsUpdate(readLink(place.fragment))) return openLink(state, place.fragment);
  const isSameGame = place.fragment !== "" && place.fragment === placeOf(state).fragment;
  if (isSameGame) return visit(state, place);
  const returned = returnToRun(closeUntil({ ...state, laterLink: null }, isPlaying), place);
  return place.layers.length > 0 ? visit(returned, place) : returned;
}
