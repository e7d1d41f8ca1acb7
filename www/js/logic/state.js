/** Everything that the page shows. A state is never changed: an action makes a new one. */

/** @import { Game, Value } from "./game.js" */
/** @import { Language } from "./language.js" */
/** @import { LinkFault } from "./links.js" */
/** @import { NameFault } from "./names.js" */
/** @import { Review } from "./review.js" */
/** @import { Round, Toss } from "./round.js" */
/** @import { CountedRound, Run } from "./run.js" */
/** @import { Settings } from "./settings.js" */
/** @import { Entry, Lists } from "./top10.js" */
import { hasMoved, isPlayersTurn } from "./round.js";
import { listKey } from "./settings.js";

/**
 * What `Remember on this device` keeps.
 * @typedef {object} Kept
 * @property {Language | null} language Null follows the browser.
 * @property {Settings} settings
 * @property {Lists} lists
 * @property {Run} run
 * @property {Round} round The run's round.
 * @property {Round | null} practice Played in front of the run's round, which waits.
 */

/** @typedef {"wins" | "blocks" | "forks" | "stopsFork" | "forcesWin" | "holdsDraw" | "bestGuess"} Reason */
/** @typedef {{ cell: number, reason: Reason }} Hint */

/**
 * Marks on the board that hold for one position only.
 * @typedef {object} Aids
 * @property {Hint | "wanted" | null} hint
 * @property {Record<number, Value>} values
 * @property {boolean} valuesDone
 * @property {number | null} preview The cell that a second touch would take.
 */

/**
 * A run that is about to close: what follows it, and the last name refused.
 * @typedef {{ settings: Settings, report: boolean, fault: NameFault | null }} Closing
 */

/** @typedef {{ faces: number[], total: number, doubles: boolean }} Roll */
/** @typedef {{ mean: number, deviation: number, counts: number[] }} Experiment */
/** @typedef {{ dice: number, rolls: number }} Trial */

/** @typedef {"damaged" | "newer" | "refused"} StorageFault */
/**
 * @typedef {{ kind: StorageFault | "copied" | "nextRound" }
 *   | { kind: "copyByHand", url: string }
 *   | { kind: "brokenLink" } & LinkFault} Notice
 */

/**
 * @typedef {object} Passing What a reload forgets.
 * @property {"game" | "report" | "dice"} view
 * @property {Aids} aids
 * @property {Review | null} review
 * @property {Closing | null} closing Set while the player is asked for a name.
 * @property {(CountedRound & { game: Game })[]} report The run that `End Game` closed.
 * @property {Roll | null} roll
 * @property {Trial | null} trial The experiment that is running.
 * @property {Experiment | null} experiment
 * @property {"off" | "on" | StorageFault} memory
 * @property {Notice | null} notice
 */

/** @typedef {Kept & Passing} State */

/** @type {Aids} */
export const NO_AIDS = { hint: null, values: {}, valuesDone: false, preview: null };

/** @type {(state: State) => Round} */
export const activeRound = (state) => state.practice ?? state.round;

/** @type {(state: State, changes: Partial<Round>) => State} */
export const changeRound = (state, changes) => ({
  ...state,
  [state.practice ? "practice" : "round"]: { ...activeRound(state), ...changes },
});

/** @type {(state: State, changes: Partial<Aids>) => State} */
export const changeAids = (state, changes) => ({ ...state, aids: { ...state.aids, ...changes } });

/** @type {(state: State) => Game} */
export const shownGame = (state) => state.review?.shown ?? activeRound(state).game;

/** @type {(state: State) => boolean} */
export const canMove = (state) =>
  state.view === "game" && !state.closing && isPlayersTurn(activeRound(state));

/**
 * The dice that chose the starter lie there until a person moves.
 * @type {(state: State) => Toss | null}
 */
export function shownToss(state) {
  const round = activeRound(state);
  return hasMoved(round) || round.ended || round.showValues || state.aids.hint ? null : round.toss;
}

/** @type {(state: State) => boolean} */
export const isRemembering = ({ memory }) => memory === "on" || memory === "refused";

/** @type {(state: State) => Entry[]} */
export const currentList = (state) => state.lists[listKey(state.settings)] ?? [];
