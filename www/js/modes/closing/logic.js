/** Closing a run: the check against the top 10. */

/** @import { Run } from "../../logic/run.js" */
/** @import { State } from "../../logic/state.js" */
import { roundId, tally } from "../../logic/run.js";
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
 * The run without the rounds that another tab has entered from its copy.
 * @type {(state: State) => Run}
 */
export function unenteredRounds(state) {
  const entered = new Set(currentList(state).flatMap((entry) => entry.run ?? []));
  return state.run.filter((round, index) => !entered.has(roundId(round, index)));
}
