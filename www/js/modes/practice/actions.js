/** @import { PracticeMode } from "../../logic/mode.js" */
/** @import { State } from "../../logic/state.js" */
import { PLAY } from "../../logic/mode.js";
import { offerBack } from "../../logic/set-aside.js";
import { practiceIn } from "../../logic/state.js";
import { reopenReport } from "../report/actions.js";

/** @type {(state: State, mode: PracticeMode) => State} */
export const practise = (state, mode) => offerBack({ ...state, mode }, { practice: practiceIn(state) });

/** @type {(state: State) => State} */
export const leavePractice = (state) => offerBack({ ...state, mode: PLAY }, { practice: practiceIn(state) });

/**
 * The player's own way out, which leads back to where they came from.
 * @type {(state: State) => State}
 */
export function returnFromPractice(state) {
  const [practice, left] = [practiceIn(state), leavePractice(state)];
  if (practice?.returnsToRecord) return { ...left, mode: practice.returnsToRecord };
  return practice?.returnsToReport ? reopenReport(left) : left;
}
