/** What every way into an analysis shares: putting a study on the board, and finding one that was there before. */

/** @import { Mark } from "../../core/bindings.js" */
/** @import { Game } from "../../core/game.js" */
/** @import { AnalysisMode, Mode, Player } from "../../logic/mode.js" */
/** @import { Opponent } from "../../logic/opponent.js" */
/** @import { State } from "../../logic/state.js" */
/** @import { Study } from "../../logic/study.js" */
import { noKnowledge } from "../../core/coach.js";
import { mainGame, ROOT } from "../../core/tree.js";
import { isPlaying } from "../../logic/mode.js";
import { defaultOpponentOn } from "../../logic/opponent.js";
import { NO_PROGRESS } from "../../logic/progress.js";
import { newRound } from "../../logic/round.js";
import { settingsOf } from "../../logic/settings.js";
import { newReview } from "./findings.js";
import { goToMove } from "./stepping.js";

/** @type {(mode: Mode) => mode is AnalysisMode["over"]} */
export const canLieBeneath = (mode) =>
  isPlaying(mode) ||
  mode.kind === "report" ||
  mode.kind === "puzzle" ||
  mode.kind === "friend" ||
  mode.kind === "games" ||
  mode.kind === "batch";

/**
 * The player of a game that has no settings of its own, such as a record or a link.
 * @type {(game: Game, mark: Mark | null, opponent?: Opponent | null) => Player}
 */
export const guestAt = (game, mark, opponent) => ({
  mark,
  settings: settingsOf(newRound(game, mark ?? game.turn, opponent ?? defaultOpponentOn(game.board))),
});

/** @type {(over: AnalysisMode["over"], study: Study, player: Player) => AnalysisMode} */
export const newAnalysis = (over, study, player) => ({
  kind: "analysis",
  over,
  study,
  lookup: null,
  node: ROOT,
  walk: null,
  tool: null,
  player,
  review: newReview(mainGame(study.tree)),
  task: null,
  knowledge: noKnowledge(),
  searches: NO_PROGRESS.searches,
  searchCounts: {},
  preview: null,
  isNumbered: false,
  hidesCoach: false,
});

/**
 * The study that was closed last, if it passes a test. It still has the edits that can be undone.
 * @type {(state: State, isWanted: (study: Study) => boolean) => Study | undefined}
 */
export const closedStudy = ({ closed: { analysis } }, isWanted) =>
  analysis && isWanted(analysis.study) ? analysis.study : undefined;

/**
 * Opens a study at the end of its game, and then calls `start`. The study that was closed last comes back with
 * what its review and searches had found.
 * @type {(state: State, study: Study, player: Player, start?: (analysis: AnalysisMode) => AnalysisMode) => State}
 */
export function openStudy(state, study, player, start) {
  const { mode: over, closed } = state;
  if (!canLieBeneath(over)) return state;
  const last = closed.analysis?.study === study ? closed.analysis : null;
  const analysis = last
    ? { ...last, over, player, lookup: null, tool: null, task: null }
    : newAnalysis(over, study, player);
  const atEnd = goToMove(analysis, Infinity);
  return { ...state, mode: start ? start(atEnd) : atEnd };
}
