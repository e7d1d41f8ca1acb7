/** Everything that the page shows. A state is never changed: an action makes a new one. */

/** @import { Mark } from "../core/bindings.js" */
/** @import { Game } from "../core/game.js" */
/** @import { recordLosses } from "../core/bindings.js" */
/** @import { Batch } from "./batch.js" */
/** @import { Collection } from "./collection.js" */
/** @import { Language } from "./language.js" */
/** @import { LinkFault } from "./links.js" */
/** @import { Look, LookChoice } from "./look.js" */
/** @import { Mode, PracticeMode } from "./mode.js" */
/** @import { AddedProgress, Progress } from "./progress.js" */
/** @import { Round } from "./round.js" */
/** @import { Run } from "./run.js" */
/** @import { SavedGame } from "./saved-game.js" */
/** @import { Settings } from "./settings.js" */
/** @import { Entry, Lists } from "./top10.js" */
import { gameAt } from "../core/game.js";
import { lookOf } from "./look.js";
import { atBoardOf, isPlaying, PLAY, playingOf, shownIn } from "./mode.js";
import { mergeProgress, NO_PROGRESS, roomAt } from "./progress.js";
import { DEFAULT_SETTINGS, deal, listKey } from "./settings.js";

/**
 * A run with its settings and its round. The three only make sense together.
 * @typedef {{ settings: Settings, run: Run, round: Round }} OpenRun
 */

/**
 * A link from a later release. The address keeps it, in place of the link to what is on the board.
 * @typedef {{ fragment: string, inPlaceOf: string }} LaterLink
 */

/**
 * What cannot be kept, and why: the device's storage is `blocked`, `full`, or from a `newer` release, what an earlier
 * release stored is `damaged`, or the `tab` cannot keep its own state.
 * @typedef {"blocked" | "full" | "newer" | "damaged" | "tab"} StorageFault
 */

/** @typedef {"tooLarge" | "renjuNet" | "tooMany" | "damaged" | "newer" | "noGames" | "notStored"} ImportFault */
/** @typedef {ReturnType<typeof recordLosses>} Losses What a format leaves out of a game. */

/**
 * @typedef {{ kind: "copied" | "nextRound" | "erased" | "enteredElsewhere" | "timeRanOut" }
 *   | { kind: "inMyGames" | "noPuzzle" | "noBatchPuzzle" | "updating" | "updated" | "noUpdate" }
 *   | { kind: "copiedMoves" | "reading" | "loading" | "engineMissing" | "ruleRefused" | "bothWon" }
 *   | { kind: "noRelay" | "seatTaken" | "takenBack" | "rematchBegun" | "friendWaits" | "earlyClaim" }
 *   | { kind: "storage", faults: StorageFault[] }
 *   | { kind: "imported", added: number, known: number, unread: number }
 *   | { kind: "notImported", fault: ImportFault }
 *   | { kind: "leftOut", losses: Losses }
 *   | { kind: "sideChanged", mark: Mark }
 *   | { kind: "listed", name: string, place: number, isKept: boolean }
 *   | { kind: "missedList", points: number }
 *   | { kind: "copyByHand", text: string }
 *   | { kind: "brokenLink" } & LinkFault} Notice
 */

/**
 * @typedef {object} UiState
 * @property {Mode} mode
 * @property {{ [M in Mode as M["kind"]]?: M }} closed Each mode as it was last closed, to open it again.
 * @property {SavedGame | null} [lastGame] The unfinished game that the page offers to continue. It is undefined while
 *   there is none, and null for good once a move is made here.
 * @property {Collection | null} collection
 * @property {Batch | null} batch
 * @property {Lists} lists
 * @property {boolean} keepsTop10 The player has chosen to keep the lists on the device.
 * @property {Progress} progress
 * @property {boolean} hasRelay The site's host has chosen one, so friends can play live.
 * @property {LaterLink | null} laterLink
 * @property {Language | null} language Null follows the browser.
 * @property {StorageFault[]} storageFaults
 * @property {Notice[]} notices What just happened.
 */

/** @typedef {OpenRun & UiState} State */

/**
 * Binds an action to a control. It takes old notices away, unless they are to be kept until there is news.
 * @typedef {<Args extends unknown[]>(
 *   action: (state: State, ...args: Args) => State,
 *   options?: { keepNotices?: boolean },
 * ) => (...args: Args) => void} Bind
 */

/**
 * The page as it opens for a new visitor.
 * @type {() => State}
 */
export const firstState = () => ({
  settings: DEFAULT_SETTINGS,
  run: [],
  round: deal(DEFAULT_SETTINGS, []),
  mode: PLAY,
  closed: {},
  collection: null,
  batch: null,
  lists: {},
  keepsTop10: false,
  progress: NO_PROGRESS,
  hasRelay: false,
  laterLink: null,
  language: null,
  storageFaults: [],
  notices: [],
});

/**
 * Adds to what the same action has said. Nothing is said twice.
 * @type {(state: State, notice: Notice) => State}
 */
export const notify = (state, notice) => ({
  ...state,
  notices: [...state.notices.filter(({ kind }) => kind !== notice.kind), notice],
});

/**
 * With none to dismiss the list stays the same one, so that the notice is not drawn again at every action.
 * @type {(state: State) => State}
 */
export const dismissNotices = (state) => (state.notices.length > 0 ? { ...state, notices: [] } : state);

/** @type {(state: State, added: AddedProgress) => State} */
export const addProgress = (state, added) => ({ ...state, progress: mergeProgress(state.progress, added) });

/**
 * Tells the player once.
 * @type {(state: State, fault: StorageFault) => State}
 */
export function noteStorageFault(state, fault) {
  if (state.storageFaults.includes(fault)) return state;
  const faults = [...state.storageFaults, fault];
  return notify({ ...state, storageFaults: faults }, { kind: "storage", faults });
}

/**
 * Takes the outcome of a write to the device. With no fault, the device has everything.
 * @type {(state: State, fault: StorageFault | null) => State}
 */
export function noteWritten(state, fault) {
  if (fault) return noteStorageFault(state, fault);
  return isDeviceFailing(state)
    ? { ...state, storageFaults: state.storageFaults.filter(isHarmlessToDevice) }
    : state;
}

/**
 * Closes the topmost view or dialog.
 * @type {(state: State) => State}
 */
export function close(state) {
  const { mode, closed } = state;
  return isPlaying(mode) ? state : { ...state, mode: mode.over, closed: { ...closed, [mode.kind]: mode } };
}

/**
 * Closes views and dialogs until the mode is one that is wanted, or none is left.
 * @type {(state: State, isWanted: (mode: Mode) => boolean) => State}
 */
export const closeUntil = (state, isWanted) =>
  isWanted(state.mode) || isPlaying(state.mode) ? state : closeUntil(close(state), isWanted);

/** @type {(state: State) => PracticeMode | null} */
export function practiceIn({ mode }) {
  const playing = playingOf(mode);
  return playing.kind === "practice" ? playing : null;
}

/** @type {(state: State) => OpenRun} */
export const openRunOf = ({ settings, run, round }) => ({ settings, run, round });

/** @type {(state: State) => Round} */
export const activeRound = (state) => (practiceIn(state) ?? state).round;

/**
 * The game on the board, which need not be the round's.
 * @type {(state: State) => Game}
 */
export function shownGame(state) {
  const mode = atBoardOf(state.mode);
  if (mode.kind === "analysis") return shownIn(mode);
  if (mode.kind === "friend") return mode.game;
  if (mode.kind !== "puzzle") return activeRound(state).game;
  const [searched] = mode.unsearched;
  return mode.attempt?.game ?? (searched ? gameAt(searched.position) : activeRound(state).game);
}

/**
 * The settings of the round on the board, or beneath it.
 * @type {(state: State) => Settings}
 */
export const activeSettings = (state) => (practiceIn(state) ?? state).settings;

/**
 * The player's choice of look for the game on the board.
 * @type {(state: State) => LookChoice}
 */
export function lookChoiceIn(state) {
  const mode = atBoardOf(state.mode);
  const seat =
    mode.kind === "friend" &&
    (mode.live ? roomAt(state.progress, mode.id) : state.progress.seats.get(mode.id));
  const own = mode.kind === "puzzle" && (mode.attempt?.puzzle ?? mode.unsearched[0])?.look;
  return mode.kind === "analysis" ? mode.study : seat || own || activeSettings(state);
}

/** @type {(state: State) => Look} */
export const lookIn = (state) => lookOf(lookChoiceIn(state), shownGame(state));

/** @type {(state: State) => Entry[]} */
export const currentList = (state) => state.lists[listKey(state.settings)] ?? [];

/** @param {StorageFault} fault */
const isHarmlessToDevice = (fault) => fault === "tab" || fault === "damaged";

/**
 * Whether what the page gives the device to keep may be lost.
 * @type {(state: State) => boolean}
 */
const isDeviceFailing = ({ storageFaults }) => !storageFaults.every(isHarmlessToDevice);

/** @type {(state: State) => boolean} */
export const isTop10Kept = (state) => state.keepsTop10 && !isDeviceFailing(state);

/**
 * Whether the page may reload by itself, because the player would lose nothing.
 * @type {(state: State) => boolean}
 */
export const survivesReload = ({ storageFaults, keepsTop10, lists }) =>
  storageFaults.every((fault) => fault === "damaged") && (keepsTop10 || Object.keys(lists).length === 0);
