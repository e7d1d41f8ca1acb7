/** `Next round`, `Restart Game` and `End Game`. Each stays on the board that is shown, in practice too. */

/** @import { State } from "../logic/state.js" */
import { isOver } from "../logic/game.js";
import { shareRun } from "../logic/settings.js";
import { practiceIn } from "../logic/state.js";
import { closeRun, newRun } from "../modes/closing/actions.js";
import { continueRun, leaveEndedRound } from "../modes/play/actions.js";
import { guestSettings } from "../modes/practice/logic.js";
import { changeSettings } from "./settings.js";

/** @param {State} state */
const rematch = (state) => newRun(guestSettings(state) ?? state.settings);

/** @type {(state: State) => State} */
export const restart = (state) => closeRun(state, rematch(state));

/** @type {(state: State) => State} */
export const endGame = (state) => closeRun(state, { ...rematch(state), report: true });

/**
 * Practice that is taken up again after its ending has `Leave practice` for its way out.
 * @type {(state: State) => boolean}
 */
export function hasNextRound(state) {
  const practice = practiceIn(state);
  return practice ? isOver(practice.round.game) : state.round.ended;
}

/**
 * After practice on another board or level than the run's, a rematch starts a new run there.
 * @type {(state: State) => State}
 */
export function nextRound(state) {
  if (!hasNextRound(state)) return state;
  if (!practiceIn(state)) return leaveEndedRound(state);
  const guest = guestSettings(state);
  if (!guest) return continueRun(state);
  if (shareRun(guest, state.settings))
    return changeSettings(continueRun(state), { mark: guest.mark, starter: guest.starter });
  return closeRun(state, newRun(guest));
}
