/** Practice: a round entered midway. It is played like any other, and does not count. */

/** @import { Settings } from "../../logic/settings.js" */
/** @import { State } from "../../logic/state.js" */
import { shareRun } from "../../logic/settings.js";
import { activeSettings } from "../../logic/state.js";

/**
 * The settings for another game on the board that is shown. The run's own serve where they can.
 * @type {(state: State) => Settings}
 */
export function rematchSettings(state) {
  const shown = activeSettings(state);
  return shareRun(shown, state.settings) ? state.settings : shown;
}
