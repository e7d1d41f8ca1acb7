/** Everything that the page shows. A state is never changed: an action makes a new one. */

/** @import { Mark } from "../core/bindings.js" */
/** @import { Game } from "../core/game.js" */
/** @import { recordLosses } from "../core/bindings.js" */
/** @import { Collection } from "./collection.js" */
/** @import { Language } from "./language.js" */
/** @import { LinkFault } from "./links.js" */
/** @import { Mode, PracticeMode } from "./mode.js" */
/** @import { Progress } from "./progress.js" */
/** @import { Round } from "./round.js" */
/** @import { Run } from "./run.js" */
/** @import { Settings } from "./settings.js" */
/** @import { Study } from "./study.js" */
/** @import { Entry, Lists } from "./top10.js" */
import { isThreeByThree } from "./game.js";
import { atBoardOf, isPlaying, PLAY, playingOf, shownIn } from "./mode.js";
import { mergeProgress, NO_PROGRESS } from "./progress.js";
import { DEFAULT_SETTINGS, deal, listKey } from "./settings.js";

/**
 * A run with its settings and its round. The three only make sense together.
 * @typedef {{ settings: Settings, run: Run, round: Round }} OpenRun
 */

/**
 * What a press took off the board, and the player may still want.
 * @typedef {{ open: OpenRun | null, practice: PracticeMode | null }} SetAside
 */

/**
 * A link from a later release. The address keeps it, in place of the link to what is on the board.
 * @typedef {{ fragment: string, inPlaceOf: string }} LaterLink
 */

/** @typedef {"damaged" | "newer" | "refused"} StorageFault */
/** @typedef {ReturnType<typeof recordLosses>} Losses What a format leaves out of a game. */

/**
 * @typedef {{ kind: StorageFault | "copied" | "nextRound" | "erased" | "enteredElsewhere" }
 *   | { kind: "setAside" | "broughtBack" | "updating" | "updated" | "noUpdate" }
 *   | { kind: "copiedMoves" | "reading" | "engineMissing" | "ruleRefused" | "studyTooLarge" }
 *   | { kind: "leftOut", losses: Losses }
 *   | { kind: "sideChanged", mark: Mark }
 *   | { kind: "saved", name: string, place: number }
 *   | { kind: "missedList", points: number }
 *   | { kind: "copyByHand", text: string }
 *   | { kind: "brokenLink" } & LinkFault} Notice
 */

/**
 * @typedef {object} UiState
 * @property {Mode} mode
 * @property {{ [M in Mode as M["kind"]]?: M }} closed Each mode as it was last closed, to open it again.
 * @property {SetAside | null} setAside
 * @property {Collection | null} collection
 * @property {Study[]} studies The latest study, which is stored, and perhaps an edited one that it displaced.
 * @property {Lists} lists
 * @property {Progress} progress
 * @property {LaterLink | null} laterLink
 * @property {Language | null} language Null follows the browser.
 * @property {boolean} flipped Boards beyond 3×3 are drawn with row 1 at the bottom, as club players draw them.
 * @property {"off" | "on" | StorageFault} memory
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
  setAside: null,
  collection: null,
  studies: [],
  lists: {},
  progress: NO_PROGRESS,
  laterLink: null,
  language: null,
  flipped: false,
  memory: "off",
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

/** @type {(state: State, added: Partial<Progress>) => State} */
export const addProgress = (state, added) => ({ ...state, progress: mergeProgress(state.progress, added) });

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
  return (mode.kind === "puzzle" && mode.attempt?.game) || activeRound(state).game;
}

/**
 * The classic board has no row numbers, and must look the same to a child after someone's club game.
 * @type {(state: State, game?: Game) => boolean}
 */
export const isFlipped = (state, game = shownGame(state)) => state.flipped && !isThreeByThree(game);

/**
 * The settings of the game on the board.
 * @type {(state: State) => Settings}
 */
export const activeSettings = (state) => (practiceIn(state) ?? state).settings;

/** @type {(state: State) => boolean} */
export const isRemembering = ({ memory }) => memory === "on" || memory === "refused";

/** @type {(state: State) => Entry[]} */
export const currentList = (state) => state.lists[listKey(state.settings)] ?? [];
