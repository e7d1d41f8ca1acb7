/** The ways into an analysis from the page's own games, and back. */

/** @import { Game } from "../../core/game.js" */
/** @import { AnalysisMode, Player } from "../../logic/mode.js" */
/** @import { State } from "../../logic/state.js" */
/** @import { Rule, Study } from "../../logic/study.js" */
import { emptyGame } from "../../core/game.js";
import { mainGame, nodeAt, ROOT, treeOfGame } from "../../core/tree.js";
import { hasMarks, isOver } from "../../logic/game.js";
import { withChanges } from "../../logic/settings.js";
import { activeRound, activeSettings, close, notify, shownGame } from "../../logic/state.js";
import { isEdited, newStudy } from "../../logic/study.js";
import { shownHint } from "../play/logic.js";
import { startWalk } from "./asking.js";
import { withRule } from "./editing.js";
import { isOfRoundInPlay } from "./logic.js";
import { earlierStudies, guestAt, newAnalysis, openStudy, withAnalysis } from "./opening.js";
import { reviewInBackground, startReview } from "./reviewing.js";
import { backToGame } from "./stepping.js";

/**
 * Turns a change to the analysis into an action on the state.
 * @type {<Args extends unknown[]>(
 *   change: (analysis: AnalysisMode, ...args: Args) => AnalysisMode,
 * ) => (state: State, ...args: Args) => State}
 */
export const inAnalysis =
  (change) =>
  (state, ...args) =>
    state.mode.kind === "analysis" ? withAnalysis(state, change(state.mode, ...args)) : state;

/**
 * Opens a game that was played on the page. If it has been analysed before, its side lines come back.
 * @type {(state: State, game: Game, player: Player, start?: (analysis: AnalysisMode) => AnalysisMode) => State}
 */
function openPlayed(state, game, player, start) {
  const earlier = earlierStudies(state).find(
    ({ tree, isOwn, record }) => !isOwn && !record && mainGame(tree).position === game.position,
  );
  return openStudy(state, earlier ?? newStudy(treeOfGame(game), {}), player, start);
}

/** @type {(state: State, start: (analysis: AnalysisMode) => AnalysisMode) => State} */
function openRound(state, start) {
  const { game, mark } = activeRound(state);
  return openPlayed(state, game, { mark, settings: activeSettings(state) }, start);
}

/** @type {(state: State) => State} */
export const openReview = (state) =>
  isOver(activeRound(state).game) ? openRound(state, startReview) : state;

/**
 * Reviews one of the report's rounds.
 * @type {(state: State, index: number) => State}
 */
export function reviewReported(state, index) {
  const { mode } = state;
  const round = mode.kind === "report" && mode.rounds[index];
  return round
    ? openPlayed(state, round.game, { mark: round.mark, settings: mode.settings }, startReview)
    : state;
}

/** @type {(state: State) => State} */
export function reviewWithFriend(state) {
  const { mode } = state;
  return mode.kind === "friend" && isOver(mode.game)
    ? openPlayed(state, mode.game, guestAt(mode.game, mode.mark), startReview)
    : state;
}

/** @type {(state: State) => State} */
export const analyseShown = (state) => openPlayed(state, shownGame(state), guestAt(shownGame(state), null));

/** @type {(state: State) => State} */
export function explainHint(state) {
  const cell = shownHint(state)?.cell;
  if (cell === undefined) return state;
  const { moves } = activeRound(state).game;
  return openRound(state, (analysis) => startWalk(analysis, [...moves, cell], moves.length));
}

/** @type {(board: string) => Study} */
const emptyStudy = (board) => newStudy(treeOfGame(emptyGame(board, "X")), { isOwn: true });

/** @type {(state: State) => State} */
export function openEmpty(state) {
  const settings = activeSettings(state);
  return openStudy(state, emptyStudy(settings.board), { mark: null, settings });
}

/**
 * Whether a study is a bare board, with no stones, moves or record.
 * @type {(study: Study) => boolean}
 */
export const isEmpty = ({ tree, record }) =>
  !record && nodeAt(tree, ROOT).children.length === 0 && !hasMarks(mainGame(tree));

/** @type {(analysis: AnalysisMode, board: string) => AnalysisMode} */
export const changeBoard = ({ over, player }, board) =>
  newAnalysis(over, emptyStudy(board), { mark: null, settings: withChanges(player.settings, { board }) });

/**
 * The study that `Bring back the last analysis` opens. An empty board offers any, with those that hold the
 * player's work first. A record offers only one that the player had edited.
 * @type {(state: State) => Study | null}
 */
export function lastStudy(state) {
  const { mode, studies } = state;
  if (mode.kind !== "analysis") return null;
  const others = [...studies, ...earlierStudies(state)].filter(
    (it) => it.id !== mode.study.id && !isEmpty(it),
  );
  if (isEmpty(mode.study)) return others[0] ?? null;
  return (mode.study.record && others.find(isEdited)) || null;
}

/** @type {(state: State) => State} */
export function bringBackAnalysis(state) {
  const [study, { mode, closed }] = [lastStudy(state), state];
  if (!study || mode.kind !== "analysis") return state;
  if (closed.analysis?.study === study)
    return withAnalysis(close(state), { ...closed.analysis, over: mode.over });
  return openStudy(close(state), study, guestAt(mainGame(study.tree), null));
}

/** @type {(state: State, rule: Rule) => State} */
export function chooseRule(state, rule) {
  const { mode } = state;
  if (mode.kind !== "analysis") return state;
  const changed = withRule(mode, rule);
  return changed ? withAnalysis(state, reviewInBackground(changed)) : notify(state, { kind: "ruleRefused" });
}

/**
 * Returns to the main line. From a hint's line it returns to the round itself.
 * @type {(state: State) => State}
 */
export function returnToGame(state) {
  const { mode } = state;
  return mode.kind === "analysis" && isOfRoundInPlay(state, mode)
    ? close(state)
    : inAnalysis(backToGame)(state);
}
