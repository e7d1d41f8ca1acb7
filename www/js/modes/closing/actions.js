/** @import { NextRun } from "../../logic/mode.js" */
/** @import { Settings } from "../../logic/settings.js" */
/** @import { State } from "../../logic/state.js" */
import { atBoardOf, isAtBoard } from "../../logic/mode.js";
import { checkName } from "../../logic/names.js";
import { roundId, tally } from "../../logic/run.js";
import { deal, listKey } from "../../logic/settings.js";
import { currentList, isTop10Kept, notify } from "../../logic/state.js";
import { enter } from "../../logic/top10.js";
import { leavePractice, noteLeft } from "../practice/actions.js";
import { openReport } from "../report/actions.js";
import { hasEarnedPlace, placeOfRun, playsForList, unenteredRounds } from "./logic.js";

/** @type {(settings: Settings) => NextRun} */
export const newRun = (settings) => ({ settings, round: deal(settings, []), report: false });

/** @type {(state: State, next: NextRun) => State} */
function startOver(state, { settings, round, run = [], report }) {
  const left = noteLeft(leavePractice(state), state.round);
  const next = { ...left, settings, round, run };
  const fresh = { ...next, run: unenteredRounds(next) };
  return report ? openReport(fresh, state) : fresh;
}

/**
 * Closes the run at once, or first asks for a name if it has earned a place.
 * @type {(state: State, next: NextRun) => State}
 */
export function closeRun(state, next) {
  if (hasEarnedPlace(state))
    return { ...state, mode: { kind: "closing", over: atBoardOf(state.mode), next, fault: null } };
  const { points } = tally(state.run);
  const told = playsForList(state) ? notify(state, { kind: "missedList", points }) : state;
  return startOver(told, next);
}

/** @type {(state: State) => State} */
export function askNameAgain(state) {
  const { closing } = state.closed;
  return closing && isAtBoard(state.mode) && hasEarnedPlace(state) ? closeRun(state, closing.next) : state;
}

/** @type {(state: State, typed: string) => State} */
export function saveName(state, typed) {
  const { mode, run } = state;
  if (mode.kind !== "closing") return state;
  const checked = checkName(typed);
  if ("fault" in checked) return { ...state, mode: { ...mode, fault: checked.fault } };

  const { name } = checked;
  const entry = {
    name,
    points: tally(run).points,
    rounds: run.length,
    at: Date.now(),
    run: run.map(roundId),
  };
  const lists = { ...state.lists, [listKey(state.settings)]: enter(currentList(state), entry) };
  const isKept = isTop10Kept(state);
  return startOver(
    notify({ ...state, lists }, { kind: "listed", name, place: placeOfRun(state), isKept }),
    mode.next,
  );
}

/** @type {(state: State, keepsTop10: boolean) => State} */
export const keepTop10 = (state, keepsTop10) => ({ ...state, keepsTop10 });

/** @type {(state: State) => State} */
export const skipName = (state) =>
  state.mode.kind === "closing" ? startOver(state, state.mode.next) : state;

/**
 * Another tab may have entered this run, or filled the list while this one asks for a name.
 * @type {(state: State) => State}
 */
export function agreeWithList(state) {
  const run = unenteredRounds(state);
  const next =
    run.length < state.run.length ? notify({ ...state, run }, { kind: "enteredElsewhere" }) : state;
  const { mode } = next;
  return mode.kind === "closing" && !hasEarnedPlace(next) ? closeRun(next, mode.next) : next;
}
