/** The ways into an analysis, and back. */

/** @import { GameRecord, Mark, Review } from "../../core/bindings.js" */
/** @import { Game } from "../../core/game.js" */
/** @import { AnalysisLink, Link } from "../../logic/links.js" */
/** @import { AnalysisMode, Mode } from "../../logic/mode.js" */
/** @import { Settings } from "../../logic/settings.js" */
/** @import { State } from "../../logic/state.js" */
import { emptyGame, gameAt } from "../../core/game.js";
import { isOver } from "../../logic/game.js";
import { isPlaying } from "../../logic/mode.js";
import { defaultOpponentOn } from "../../logic/opponent.js";
import { newRound } from "../../logic/round.js";
import { settingsOf, withChanges } from "../../logic/settings.js";
import { activeRound, activeSettings, close, shownGame } from "../../logic/state.js";
import { shownHint } from "../play/logic.js";
import { startReview } from "./answers.js";
import { startWalk } from "./asking.js";
import { isOfRoundInPlay, isOpenEnded, reviewedCount } from "./logic.js";
import { backToGame, goTo, goToMove, keepSideLine } from "./stepping.js";

/** @typedef {{ game: Game, settings: Settings, mark: Mark | null, record?: GameRecord }} Subject */

/** @type {Review} */
const NO_FINDINGS = { values: [], mistakes: [], deciding: null, explanations: [], remarks: [] };

/**
 * Makes an action of a change to the analysis.
 * @type {<Args extends unknown[]>(
 *   change: (analysis: AnalysisMode, ...args: Args) => AnalysisMode,
 * ) => (state: State, ...args: Args) => State}
 */
export const inAnalysis =
  (change) =>
  (state, ...args) =>
    state.mode.kind === "analysis" ? { ...state, mode: change(state.mode, ...args) } : state;

/** @type {(over: AnalysisMode["over"], subject: Subject) => AnalysisMode} */
const newAnalysis = (over, subject) => ({
  kind: "analysis",
  over,
  ...subject,
  sideLines: [],
  path: subject.game.moves,
  shown: subject.game,
  walk: null,
  followsReview: false,
  wantsWhy: false,
  preview: null,
  isNumbered: false,
  review: "idle",
  findings: NO_FINDINGS,
  searched: [],
});

/** @type {(mode: Mode) => mode is AnalysisMode["over"]} */
export const canLieBeneath = (mode) =>
  isPlaying(mode) || mode.kind === "report" || mode.kind === "puzzle" || mode.kind === "friend";

/**
 * The game that was analysed last comes back with its findings and side lines.
 * @type {(state: State, subject: Subject, start: (analysis: AnalysisMode) => AnalysisMode) => State}
 */
function open(state, subject, start) {
  const { mode: over, closed } = state;
  if (!canLieBeneath(over)) return state;
  const last = closed.analysis?.game.position === subject.game.position ? closed.analysis : null;
  const analysis = last ? { ...last, ...subject, over } : newAnalysis(over, subject);
  return { ...state, mode: start(goToMove(analysis, subject.game.moves.length)) };
}

/** @type {(state: State) => Subject} */
function roundOnBoard(state) {
  const { game, mark } = activeRound(state);
  return { game, mark, settings: activeSettings(state) };
}

/** @type {(state: State) => State} */
export function openReview(state) {
  return isOver(activeRound(state).game) ? open(state, roundOnBoard(state), startReview) : state;
}

/**
 * For one of the report's rounds.
 * @type {(state: State, index: number) => State}
 */
export function reviewReported(state, index) {
  const { mode } = state;
  const round = mode.kind === "report" && mode.rounds[index];
  if (!round) return state;
  return open(state, { game: round.game, mark: round.mark, settings: mode.settings }, startReview);
}

/**
 * For a game that was not played against the computer.
 * @type {(game: Game, mark: Mark | null) => Subject}
 */
const guest = (game, mark) => ({
  game,
  mark,
  settings: settingsOf(newRound(game, mark ?? game.turn, defaultOpponentOn(game.board))),
});

/** @type {(state: State) => State} */
export function reviewWithFriend(state) {
  const { mode } = state;
  return mode.kind === "friend" && isOver(mode.game)
    ? open(state, guest(mode.game, mode.mark), startReview)
    : state;
}

/** @type {(state: State) => State} */
export const analyseShown = (state) => open(state, guest(shownGame(state), null), (analysis) => analysis);

/** @type {(state: State, record: GameRecord) => State} */
export const analyseRecord = (state, record) =>
  open(state, { ...guest(gameAt(record.position), null), record }, startReview);

/** @type {(state: State) => State} */
export function explainHint(state) {
  const cell = shownHint(state)?.cell;
  if (cell === undefined) return state;
  const { moves } = activeRound(state).game;
  return open(state, roundOnBoard(state), (analysis) => startWalk(analysis, [...moves, cell], moves.length));
}

/** @type {(settings: Settings) => Subject} */
const emptyBoard = (settings) => ({ game: emptyGame(settings.board, "X"), mark: null, settings });

/** @type {(state: State) => State} */
export const openEmpty = (state) => open(state, emptyBoard(activeSettings(state)), (analysis) => analysis);

/**
 * The analysis that was closed last, if an empty board could give way to it.
 * @type {(state: State) => AnalysisMode | null}
 */
export function lastAnalysis({ mode, closed: { analysis } }) {
  const isEmpty = mode.kind === "analysis" && mode.game.moves.length === 0;
  return isEmpty && analysis && analysis.game.moves.length > 0 ? { ...analysis, over: mode.over } : null;
}

/** @type {(state: State) => State} */
export const bringBackAnalysis = (state) => ({ ...state, mode: lastAnalysis(state) ?? state.mode });

/** @type {(analysis: AnalysisMode, board: string) => AnalysisMode} */
export const changeBoard = ({ over, settings }, board) =>
  newAnalysis(over, emptyBoard(withChanges(settings, { board })));

/**
 * A link that names no step opens as a review does.
 * @type {(state: State, link: Link, place: AnalysisLink) => State}
 */
export function openLinked(state, { game, opponent, mark }, { line, step, hasMark }) {
  const settings = settingsOf(newRound(game, mark, opponent ?? defaultOpponentOn(game.board)));
  return open(state, { game, settings, mark: hasMark ? mark : null }, (analysis) => {
    const isDue = !isOpenEnded(analysis) && reviewedCount(analysis.findings) === 0;
    const started = isDue || step === null ? startReview(analysis) : analysis;
    if (line) return goTo(keepSideLine(started, line.moves), line.moves, step ?? line.moves.length);
    return step === null ? started : goToMove(started, step);
  });
}

/**
 * To the game's moves, or from a hint's line to the round itself.
 * @type {(state: State) => State}
 */
export function returnToGame(state) {
  const { mode } = state;
  return mode.kind === "analysis" && isOfRoundInPlay(state, mode)
    ? close(state)
    : inAnalysis(backToGame)(state);
}
