/** @import { Language } from "../logic/language.js" */
/** @import { Round } from "../logic/round.js" */
/** @import { Settings } from "../logic/settings.js" */
/** @import { State } from "../logic/state.js" */
import { PLAY } from "../logic/mode.js";
import { hasMoved } from "../logic/round.js";
import { deal, shareRun, withChanges } from "../logic/settings.js";
import { activeSettings, notify, practiceIn } from "../logic/state.js";
import { closeRun, newRun } from "../modes/closing/actions.js";
import { leavePractice } from "../modes/practice/actions.js";

/**
 * Replaces a round in which the player has not moved. It is still the same round, so help that was taken in
 * it stays taken.
 * @type {(state: State, round: Round) => State}
 */
export function redeal(state, round) {
  const { assisted, showValues } = state.round;
  return { ...state, mode: PLAY, round: { ...round, assisted, showValues } };
}

/**
 * A change of mark or starter, which the run survives.
 * @type {(state: State, changes: Partial<Settings>) => State}
 */
function changeSides(state, changes) {
  const { round, run } = state;
  const settings = withChanges(state.settings, changes);
  const practice = practiceIn(state);
  if (!practice && !round.ended && !hasMoved(round))
    return redeal({ ...state, settings }, { ...deal(settings, run), linked: round.linked });

  const waiting = notify({ ...state, settings }, { kind: "nextRound" });
  if (!practice) return waiting;
  return { ...waiting, mode: { ...practice, settings: withChanges(practice.settings, changes) } };
}

/**
 * Changes the settings that are shown, which in practice are not the run's.
 * @type {(state: State, changes: Partial<Settings>) => State}
 */
export function changeSettings(state, changes) {
  const shown = activeSettings(state);
  const settings = withChanges(shown, changes);
  if (shareRun(settings, shown)) {
    if (settings.mark !== shown.mark || settings.starter !== shown.starter)
      return changeSides(state, changes);
    return practiceIn(state) ? state : { ...state, settings };
  }
  return shareRun(settings, state.settings) ? leavePractice(state) : closeRun(state, newRun(settings));
}

/** @type {(state: State, language: Language) => State} */
export const setLanguage = (state, language) => ({ ...state, language });
