/** What a tab keeps of its own state: the run, practice, and the views that are open over them. */

/** @import { AnalysisMode, Attempt, Mode, OwnGame, PracticeMode, Task } from "../logic/mode.js" */
/** @import { Details } from "../logic/saved-game.js" */
/** @import { State } from "../logic/state.js" */
/** @import { Check } from "./shapes.js" */
import { ifLegal } from "../core/game.js";
import { collection } from "../core/puzzles.js";
import { nodeAtPath, pathTo } from "../logic/lines.js";
import { isPlaying, practiceOf } from "../logic/mode.js";
import { addProgress, practiceIn } from "../logic/state.js";
import { inAnalysis } from "../modes/analysis/actions.js";
import { openStudy } from "../modes/analysis/opening.js";
import { withStoredStudy } from "../modes/analysis/reopening.js";
import { reviewInBackground } from "../modes/analysis/reviewing.js";
import { bareStudy, savedStudy } from "../modes/analysis/saved.js";
import { followSearches } from "../modes/analysis/searches.js";
import { goTo } from "../modes/analysis/stepping.js";
import { runningTask, startSearch } from "../modes/analysis/task.js";
import { openBatch } from "../modes/batch/actions.js";
import { showLive } from "../modes/friend/live/actions.js";
import { roomOf } from "../modes/friend/live/logic.js";
import { showFriendGame } from "../modes/friend/logic.js";
import { openGames } from "../modes/games/actions.js";
import { openPuzzleMode } from "../modes/puzzle/actions.js";
import { attemptAt } from "../modes/puzzle/attempt.js";
import { openPuzzles } from "../modes/puzzles/actions.js";
import { openReport } from "../modes/report/actions.js";
import { readBatch, writeBatch } from "./batch.js";
import * as fields from "./fields.js";
import { readGame, writeGame } from "./games.js";
import * as rooms from "./rooms.js";
import {
  boolean,
  ifSound,
  integer,
  listOf,
  nullable,
  object,
  oneOf,
  optional,
  shape,
  string,
  withDefault,
} from "./shapes.js";

/** @param {Pick<PracticeMode, "round" | "settings"> & Partial<PracticeMode>} practice */
export const writePractice = ({ round, settings, namesCells = false }) => ({
  round: fields.writeRound(round),
  settings: fields.writeSettings(settings),
  namesCells,
});

/** @type {Check<PracticeMode>} */
function practice(value) {
  const { round, settings, namesCells } = shape({
    round: fields.round,
    settings: fields.settings,
    namesCells: boolean,
  })(value);
  return { ...practiceOf(round, settings), namesCells };
}

/** @param {Attempt} attempt */
const writeAttempt = ({ puzzle, task, game, step, help, hasSeenSolution }) => ({
  ...{ puzzle, task, help, hasSeenSolution },
  solvedAt: step.kind === "solved" ? game.position : null,
});

const source = {
  look: optional(shape({ flipped: boolean, stones: fields.stones })),
  against: optional(string),
};

const task = /** @type {Check<Task>} */ (
  shape({
    position: fields.position,
    goal: oneOf(["win", "defend", "block"]),
    moves: integer,
    nodes: optional(integer),
    played: optional(integer),
    isTheirs: optional(boolean),
    ...source,
  })
);

const ownGame = /** @type {Check<OwnGame>} */ (
  shape({
    position: fields.position,
    opening: string,
    mark: fields.mark,
    candidates: optional(listOf(task)),
    ...source,
  })
);

/**
 * A move that was being judged, or had been refused, is taken back.
 * @type {Check<Attempt>}
 */
function attempt(value) {
  const help = nullable(oneOf(/** @type {const} */ (["row", "cell", "line"])));
  const checks = { puzzle: task, task, help, hasSeenSolution: boolean, solvedAt: nullable(fields.game) };
  const { solvedAt, ...read } = shape(checks)(value);
  // An attempt knows that it is at its start by its task being the puzzle itself.
  const start = attemptAt(read.task.position === read.puzzle.position ? read.puzzle : read.task, read.puzzle);
  const open = { ...start, help: read.help, hasSeenSolution: read.hasSeenSolution };
  return solvedAt ? { ...open, game: solvedAt, step: { kind: "solved" } } : open;
}

/** @param {AnalysisMode} analysis */
function searchedPosition(analysis) {
  const task = runningTask(analysis);
  return task?.kind === "search" ? task.game.position : undefined;
}

/** @param {AnalysisMode} analysis */
const writeAnalysis = (analysis) => ({
  game: writeGame({ ...savedStudy(analysis), at: 0 }),
  path: pathTo(analysis.study.tree, analysis.node),
  mark: analysis.player.mark,
  settings: fields.writeSettings(analysis.player.settings),
  isNumbered: analysis.isNumbered,
  hidesCoach: analysis.hidesCoach,
  isReviewing: analysis.review.stage === "running",
  searching: searchedPosition(analysis),
});

/**
 * Without the tab's own copy of the details, the study is looked up in `My games`.
 * @type {(state: State, value: unknown, detailsOf: (key: string) => Details | null) => State}
 */
function reopenAnalysis(state, value, detailsOf) {
  const flags = {
    isNumbered: boolean,
    hidesCoach: withDefault(boolean, false),
    isReviewing: boolean,
    searching: optional(fields.game),
  };
  const player = { mark: nullable(fields.mark), settings: fields.settings };
  const read = shape({ game: readGame, path: listOf(integer), ...player, ...flags })(value);
  const { game, mark, settings, isNumbered, hidesCoach } = read;
  const details = detailsOf(game.key);
  const opened = openStudy(state, bareStudy(game), { mark, settings }, (bare) => {
    const whole = details && ifLegal(() => withStoredStudy(bare, { game, details }));
    if (!whole)
      return {
        ...bare,
        isNumbered,
        hidesCoach,
        lookup: { key: game.key, path: read.path, keepsPlace: false },
      };
    const there = goTo({ ...whole, isNumbered, hidesCoach }, nodeAtPath(whole.study.tree, read.path));
    return read.isReviewing ? reviewInBackground(there) : there;
  });
  return read.searching ? inAnalysis(startSearch)(followSearches(opened), read.searching) : opened;
}

/** @type {(state: State, view: Record<string, unknown>) => State} */
function reopenLive(state, view) {
  const { room } = shape({ room: optional(rooms.room) })(view);
  const invitation = ("host" in object(view.invitation) ? rooms.invitation : rooms.challenge)(
    view.invitation,
  );
  return showLive(addProgress(state, { rooms: room ? [room] : [] }), invitation);
}

/**
 * Dialogs and the dice are left out, so a reload closes them.
 * @type {(state: State, mode: Mode) => object | null}
 */
function writeView(state, mode) {
  switch (mode.kind) {
    case "report": {
      const run = mode.rounds.map(({ game, ...counted }) => counted);
      return { settings: fields.writeSettings(mode.settings), run };
    }
    case "friend": {
      const { id, game, isFromLink, live } = mode;
      if (live) return { invitation: live.invitation, room: roomOf(state, live) };
      return { id, position: game.text, isFromLink, seat: state.progress.seats.get(id) };
    }
    case "puzzle": {
      const { series, isOwn, unsearched } = mode;
      const own = series === collection() ? null : series;
      return { series: own, isOwn, unsearched, attempt: mode.attempt && writeAttempt(mode.attempt) };
    }
    case "analysis":
      return writeAnalysis(mode);
    case "puzzles":
    case "games":
    case "batch":
      return {};
    default:
      return null;
  }
}

/** @type {(state: State, view: Record<string, unknown>, detailsOf: (key: string) => Details | null) => State} */
function reopenView(state, view, detailsOf) {
  switch (view.kind) {
    case "report":
      return openReport(state, shape({ settings: fields.settings, run: fields.run })(view));
    case "friend": {
      if (view.invitation) return reopenLive(state, view);
      const checks = { id: string, position: fields.game, isFromLink: boolean, seat: optional(fields.seat) };
      const { id, position, isFromLink, seat } = shape(checks)(view);
      return showFriendGame(addProgress(state, { seats: seat ? [seat] : [] }), id, position, isFromLink);
    }
    case "puzzle": {
      const checks = {
        series: nullable(listOf(task)),
        isOwn: boolean,
        unsearched: withDefault(listOf(ownGame), []),
        attempt: nullable(attempt),
      };
      const read = shape(checks)(view);
      return openPuzzleMode(state, { ...read, series: read.series ?? collection() });
    }
    case "analysis":
      return reopenAnalysis(state, view, detailsOf);
    case "puzzles":
      return openPuzzles(state);
    case "batch":
      return openBatch(state);
    default:
      return view.kind === "games" ? openGames(state) : state;
  }
}

/** @type {(state: State, mode: Mode) => object[]} */
function writeViews(state, mode) {
  if (isPlaying(mode)) return [];
  const [beneath, view] = [writeViews(state, mode.over), writeView(state, mode)];
  return view ? [...beneath, { kind: mode.kind, ...view }] : beneath;
}

/** @param {State} state */
export function writeTab(state) {
  const practising = practiceIn(state);
  return {
    ...fields.writeOpenRun(state),
    practice: practising && writePractice(practising),
    batch: state.batch ? writeBatch(state.batch) : undefined,
    views: writeViews(state, state.mode),
  };
}

/**
 * Null if the run cannot be read. A view that cannot be read stays closed.
 * @type {(state: State, value: unknown, detailsOf?: (key: string) => Details | null) => State | null}
 */
export const restoreTab = (state, value, detailsOf = () => null) =>
  ifSound(() => {
    const read = shape({ practice: nullable(practice), views: listOf(object) })(value);
    const batch = ifSound(() => readBatch(object(value).batch));
    const playing = { ...state, ...fields.openRun(value), batch, mode: read.practice ?? state.mode };
    return read.views.reduce(
      (/** @type {State} */ now, view) => ifSound(() => reopenView(now, view, detailsOf)) ?? now,
      playing,
    );
  });
