/** @import { Language } from "../logic/language.js" */
/** @import { PracticeMode } from "../logic/mode.js" */
/** @import { Round } from "../logic/round.js" */
/** @import { Settings } from "../logic/settings.js" */
/** @import { State } from "../logic/state.js" */
import { lookOf, plainChoice } from "../logic/look.js";
import { PLAY } from "../logic/mode.js";
import { offerIn } from "../logic/offers.js";
import { computer } from "../logic/opponent.js";
import { hasMoved } from "../logic/round.js";
import { deal, shareRun, withChanges } from "../logic/settings.js";
import {
  activeSettings,
  addProgress,
  close,
  lookChoiceIn,
  notify,
  openRunOf,
  practiceIn,
  shownGame,
} from "../logic/state.js";
import { closeRun, newRun } from "../modes/closing/actions.js";
import { changeFriendLook } from "../modes/friend/actions.js";
import { newFriendGame } from "../modes/friend/opening.js";
import { gameToContinue } from "../modes/play/logic.js";
import { leavePractice } from "../modes/practice/actions.js";
import { guestSettings } from "../modes/practice/logic.js";
import { openSaved } from "./saved-games.js";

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
 * A change of mark or starter, which the run survives. It waits for the next round unless this one is untouched.
 * @type {(state: State, changes: Partial<Settings>) => State}
 */
function changeSides(state, changes) {
  const { round, run } = state;
  const settings = withChanges(state.settings, changes);
  if (round.ended || hasMoved(round)) return notify({ ...state, settings }, { kind: "nextRound" });
  return redeal({ ...state, settings }, { ...deal(settings, run), linked: round.linked });
}

/**
 * In practice the change always waits. A linked game's settings are its own, and leave the run's alone.
 * @type {(state: State, practice: PracticeMode, changes: Partial<Settings>) => State}
 */
function changePracticeSides(state, practice, changes) {
  const { mark, starter } = { ...practice.settings, ...changes };
  const sides = {
    ...(mark !== practice.settings.mark && { mark }),
    ...(starter !== practice.settings.starter && { starter }),
  };
  const open = openRunOf(guestSettings(state) ? state : changeSides(state, sides));
  const mode = { ...practice, settings: withChanges(practice.settings, changes) };
  return notify({ ...state, ...open, mode }, { kind: "nextRound" });
}

/**
 * Changes the settings that are shown, which in practice are not the run's.
 * @type {(state: State, changes: Partial<Settings>) => State}
 */
export function changeSettings(state, changes) {
  const shown = activeSettings(state);
  const settings = withChanges(shown, changes);
  if (!shareRun(settings, shown))
    return shareRun(settings, state.settings) ? leavePractice(state) : closeRun(state, newRun(settings));

  const practice = practiceIn(state);
  if (settings.mark === shown.mark && settings.starter === shown.starter)
    return practice ? state : { ...state, settings };
  return practice ? changePracticeSides(state, practice, changes) : changeSides(state, changes);
}

/**
 * Plays the game that the player has put together in the dialog.
 * @type {(state: State) => State}
 */
export function confirmChoice(state) {
  const { mode } = state;
  if (mode.kind !== "choosing") return state;
  return (mode.over.kind === "friend" ? newFriendGame : changeSettings)(close(state), mode.draft);
}

/** @type {(state: State) => State} */
export function takeOffer(state) {
  const [last, offer] = [gameToContinue(state), offerIn(state)];
  if (last) return openSaved(state, last);
  if (!offer) return state;
  if ("level" in offer) return changeSettings(state, { opponent: computer(offer.level) });
  return changeSettings(addProgress(state, { offered: [offer.key] }), { board: offer.board });
}

/**
 * Changes the look of the game on the board, and of no other.
 * @type {(state: State, changes: { flipped?: boolean, stones?: boolean }) => State}
 */
export function changeLook(state, changes) {
  const [{ mode, settings }, game, before] = [state, shownGame(state), lookChoiceIn(state)];
  const chosen = { flipped: before.flipped, stones: lookOf(before, game).black !== null, ...changes };
  if (mode.kind === "analysis") return { ...state, mode: { ...mode, study: { ...mode.study, ...chosen } } };
  const look = plainChoice(chosen, game);
  if (mode.kind === "friend") return changeFriendLook(state, look);
  if (mode.kind === "practice")
    return { ...state, mode: { ...mode, settings: { ...mode.settings, ...look } } };
  return { ...state, settings: { ...settings, ...look } };
}

/** @type {(state: State, language: Language) => State} */
export const setLanguage = (state, language) => ({ ...state, language });
