/** @import { PracticeMode } from "../../logic/mode.js" */
/** @import { Round } from "../../logic/round.js" */
/** @import { State } from "../../logic/state.js" */
import { withoutClock } from "../../core/game.js";
import { isOver } from "../../logic/game.js";
import { PLAY } from "../../logic/mode.js";
import { isWorthKeeping } from "../../logic/saved-game.js";
import { notify, practiceIn } from "../../logic/state.js";
import { reopenReport } from "../report/actions.js";

/**
 * Says where an unfinished round can be found, now that it leaves the board.
 * @type {(state: State, round: Round) => State}
 */
export const noteLeft = (state, round) =>
  isWorthKeeping(round) && !isOver(round.game) ? notify(state, { kind: "inMyGames" }) : state;

/** @type {(state: State) => State} */
export function leavePractice(state) {
  const [practice, left] = [practiceIn(state), { ...state, mode: PLAY }];
  return practice ? noteLeft({ ...left, closed: { ...state.closed, practice } }, practice.round) : left;
}

/**
 * A game under an unknown rule has no end and no opponent, so it is never practised. Practice has no clock.
 * @type {(state: State, mode: PracticeMode) => State}
 */
export function practise(state, mode) {
  const { round } = mode;
  const untimed = round.game.clock ? { ...mode, round: { ...round, game: withoutClock(round.game) } } : mode;
  return round.game.isJudged ? { ...leavePractice(state), mode: untimed } : state;
}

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
