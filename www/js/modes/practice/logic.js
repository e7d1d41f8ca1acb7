/** Practice: a round entered midway. It is played like any other, and does not count. */

/** @import { Settings } from "../../logic/settings.js" */
/** @import { State } from "../../logic/state.js" */
import { shareRun } from "../../logic/settings.js";
import { practiceIn } from "../../logic/state.js";

/**
 * The settings that a linked game brought, if one is on the board. Practice that branches off the run's own
 * round only borrows a side, and has none.
 * @type {(state: State) => Settings | null}
 */
export function guestSettings(state) {
  const practice = practiceIn(state);
  const isGuest = practice && (practice.round.linked || !shareRun(practice.settings, state.settings));
  return isGuest ? practice.settings : null;
}
