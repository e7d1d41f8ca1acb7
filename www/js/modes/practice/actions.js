/** @import { PracticeMode } from "../../logic/mode.js" */
/** @import { State } from "../../logic/state.js" */
import { PLAY } from "../../logic/mode.js";
import { offerBack } from "../../logic/set-aside.js";
import { practiceIn } from "../../logic/state.js";
import { reopenReport } from "../report/actions.js";

/**
 * A game under an unknown rule has no end and no opponent, so it is never practised.
 * @type {(state: State, mode: PracticeMode) => State}
 */
export const practise = (state, mode) =>
  mode.round.game.isJudged ? offerBack({ ...state, mode }, { practice: practiceIn(state) }) : state;

/** @type {(state: State) => State} */
export const leavePractice = (state) => offerBack({ ...state, mode: PLAY }, { practice: practiceIn(state) });

/**
 * `Leave practice`, which returns to the record or the report that the practice was started from.
 * @type {(state: State) => State}
 */
export function returnFromPractice(state) {
  const [practice, left] = [practiceIn(state), leavePractice(state)];
  const [origin, last] = [practice?.returnsToRecord, state.closed.analysis];
  // The study may have been opened again, and edited, during the practice.
  if (origin) return { ...left, mode: last?.study.id === origin.study.id ? { ...last, over: PLAY } : origin };
  return practice?.returnsToReport ? reopenReport(left) : left;
}
