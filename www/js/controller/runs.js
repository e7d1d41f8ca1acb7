/** Actions that close a run, and the top 10 check on the way. */

/** @import { Settings } from "../logic/settings.js" */
/** @import { Closing, State } from "../logic/state.js" */
import { gameAt } from "../adapters/core.js";
import { checkName } from "../logic/names.js";
import { tally } from "../logic/run.js";
import { listKey } from "../logic/settings.js";
import { currentList } from "../logic/state.js";
import { enter, qualifies } from "../logic/top10.js";
import { deal, leavePractice } from "./rounds.js";

/** @type {(state: State, closing: Closing) => State} */
const startOver = (state, { settings, report }) => ({
  ...leavePractice(state),
  settings,
  run: [],
  round: deal(settings, []),
  closing: null,
  notice: null,
  view: report ? "report" : "game",
  report: report ? state.run.map((round) => ({ ...round, game: gameAt(round.position) })) : [],
});

/**
 * Closes the run at once, or first asks for a name if it has earned a place.
 * @type {(state: State, settings: Settings, report?: boolean) => State}
 */
export function closeRun(state, settings, report = false) {
  const closing = { settings, report, fault: null };
  const isListed = state.settings.level !== "none" && state.run.length > 0;
  const earned = isListed && qualifies(currentList(state), tally(state.run).points);
  return earned ? { ...state, closing } : startOver(state, closing);
}

/** @type {(state: State) => State} */
export const restart = (state) => closeRun(state, state.settings);

/** @type {(state: State) => State} */
export const endGame = (state) => closeRun(state, state.settings, true);

/** @type {(state: State, typed: string) => State} */
export function saveName(state, typed) {
  if (!state.closing) return state;
  const checked = checkName(typed);
  if ("fault" in checked) return { ...state, closing: { ...state.closing, fault: checked.fault } };
  const entry = {
    name: checked.name,
    points: tally(state.run).points,
    rounds: state.run.length,
    at: Date.now(),
  };
  const lists = { ...state.lists, [listKey(state.settings)]: enter(currentList(state), entry) };
  return startOver({ ...state, lists }, state.closing);
}

/** @type {(state: State) => State} */
export const skipName = (state) => (state.closing ? startOver(state, state.closing) : state);

/** @type {(state: State) => State} */
export const keepPlaying = (state) => ({ ...state, closing: null });

/**
 * Leaves the report or the dice. `End Game` has already dealt the new run.
 * @type {(state: State) => State}
 */
export const showGame = (state) => ({ ...state, view: "game", report: [], trial: null });
