/** Closing a run: the check against the top 10. */

/** @import { State } from "../../logic/state.js" */
/** @import { Entry } from "../../logic/top10.js" */
import { runId, tally } from "../../logic/run.js";
import { currentList } from "../../logic/state.js";
import { placeFor, qualifies } from "../../logic/top10.js";

/** @type {(state: State) => boolean} */
export const playsForList = ({ settings, run }) => settings.opponent.kind === "computer" && run.length > 0;

/** @type {(state: State) => boolean} */
export const hasEarnedPlace = (state) =>
  playsForList(state) && qualifies(currentList(state), tally(state.run).points);

/** @type {(state: State) => number} */
export const placeOfRun = (state) => placeFor(currentList(state), tally(state.run).points);

/**
 * The entry that another tab has made of its copy of this run.
 * @type {(state: State) => Entry | undefined}
 */
export function entryOfRun(state) {
  const id = runId(state.run);
  return id === undefined ? undefined : currentList(state).find((entry) => entry.run === id);
}
