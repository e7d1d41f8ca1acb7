/** Work that took a while is not lost to one press: it is set aside, and offered back. */

/** @import { PracticeMode } from "./mode.js" */
/** @import { Round } from "./round.js" */
/** @import { OpenRun, SetAside, State } from "./state.js" */
import { isEmptyBoard, isOver } from "./game.js";
import { PLAY } from "./mode.js";
import { hasMoved } from "./round.js";
import { notify, openRunOf, practiceIn } from "./state.js";

/** A round on a board of up to this many cells is played again in moments. */
const QUICK_CELLS = 9;

/** @type {(round: Round) => boolean} */
const isLong = (round) => round.game.cells.length > QUICK_CELLS && hasMoved(round);

/** @type {(practice: PracticeMode) => boolean} */
const isWorthyPractice = ({ round }) => isLong(round) || (round.linked && !isEmptyBoard(round.game));

/** @type {(open: OpenRun) => boolean} */
const isWorthyRun = ({ run, round }) => run.length > 0 || (isLong(round) && !isOver(round.game));

/** @type {(dropped: SetAside) => boolean} */
const isWorthy = ({ open, practice }) =>
  (open !== null && isWorthyRun(open)) || (practice !== null && isWorthyPractice(practice));

/**
 * Offers back what was dropped, if it took a while. If not, an earlier offer stands.
 * @type {(state: State, dropped: Partial<SetAside>) => State}
 */
export function offerBack(state, { open = null, practice = null }) {
  const setAside = { open, practice };
  return isWorthy(setAside) ? notify({ ...state, setAside }, { kind: "setAside" }) : state;
}

/**
 * Puts back what was set aside. What it displaces is set aside in turn.
 * @type {(state: State) => State}
 */
export function bringBack(state) {
  if (!state.setAside) return state;
  const { open, practice } = state.setAside;
  const displaced = { open: open && openRunOf(state), practice: practiceIn(state) };
  const setAside = isWorthy(displaced) ? displaced : null;
  return notify({ ...state, ...open, mode: practice ?? PLAY, setAside }, { kind: "broughtBack" });
}
