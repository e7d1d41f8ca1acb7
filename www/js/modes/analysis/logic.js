/** What can be read off an analysis, and the questions that it needs answered. */

/** @import { Assessment } from "../../core/bindings.js" */
/** @import { Game } from "../../core/game.js" */
/** @import { PairingAhead } from "../../core/pairings.js" */
/** @import { Question } from "../../core/questions.js" */
/** @import { AnalysisMode, Walk } from "../../logic/mode.js" */
/** @import { Moves } from "../../logic/moves.js" */
/** @import { State } from "../../logic/state.js" */
import { knownAt } from "../../core/coach.js";
import { gameAfter } from "../../core/game.js";
import { PASS_MS } from "../../core/questions.js";
import { detailsOf, mainGame } from "../../core/tree.js";
import { isOver } from "../../logic/game.js";
import { isOnMainLine } from "../../logic/lines.js";
import { atBoardOf, isPlaying, shownIn } from "../../logic/mode.js";
import { activeRound } from "../../logic/state.js";
import { isAtWork } from "./findings.js";

/** A line that wins nothing is only an example, and more of it would crowd the board. */
const EXAMPLE_PLIES = 9;
/** The most moves that may lead up to a pairing. */
const PLIES_TO_A_PAIRING = 12;

/** @type {Assessment} */
const NOTHING_KNOWN = { verdict: null, best: [], bestCount: 0, isSettled: true };

/** @type {(state: State) => AnalysisMode | null} */
export function analysisIn({ mode }) {
  const atBoard = atBoardOf(mode);
  return atBoard.kind === "analysis" ? atBoard : null;
}

/**
 * The game of the main line.
 * @type {(analysis: AnalysisMode) => Game}
 */
export const gameIn = ({ study }) => mainGame(study.tree);

/**
 * Whether the board shows a step of the main line, with no walk drawn over it.
 * @type {(analysis: AnalysisMode) => boolean}
 */
export const showsGame = ({ walk, study, node }) => !walk && isOnMainLine(study.tree, node);

/**
 * What is known of a position, which by default is the one on the board.
 * @type {(analysis: AnalysisMode, game?: Game) => Assessment}
 */
export const knownIn = (analysis, game = shownIn(analysis)) =>
  game.isJudged ? knownAt(analysis.knowledge, game.position) : NOTHING_KNOWN;

/**
 * The moves of a walk. Until the player steps, they follow the search.
 * @type {(analysis: AnalysisMode, walk: Walk) => Moves}
 */
export function lineOf(analysis, { shown, asked, line }) {
  if (line) return line;
  const { plies = null, variation = [] } = knownIn(analysis, gameAfter(shown, asked)).verdict ?? {};
  // The coach's lines leave out forced passes, and a game has them.
  return gameAfter(shown, [...asked, ...(plies === null ? variation.slice(0, EXAMPLE_PLIES) : variation)])
    .moves;
}

/**
 * The pairing that a walk leads to.
 * @type {(walk: Walk) => PairingAhead | null}
 */
export const pairingOf = ({ reason }) => reason?.pairings?.[reason.attacker] ?? null;

/**
 * Asks for the pairings behind a draw, until they have come or the player has begun to step.
 * @type {(analysis: AnalysisMode) => Question | null}
 */
export function pairingsQuestion(analysis) {
  const { walk } = analysis;
  if (!walk?.reason || walk.reason.pairings || walk.line) return null;
  const game = gameAfter(walk.shown, walk.asked);
  const { verdict } = knownIn(analysis, game);
  if (verdict?.value !== "draw") return null;
  return { kind: "pairings", position: game.position, line: verdict.variation.slice(0, PLIES_TO_A_PAIRING) };
}

/**
 * Whether the board still waits for the review to find the deciding move.
 * @type {(analysis: AnalysisMode) => boolean}
 */
export const isSeeking = ({ review: { leadsTo, stage, findings } }) =>
  leadsTo !== null && stage === "running" && findings.deciding === null;

/** @type {(analysis: AnalysisMode) => boolean} */
export function canAskWhy(analysis) {
  const shown = shownIn(analysis);
  return shown.isJudged && (isSeeking(analysis) || !isOver(shown));
}

/**
 * Whether the analysis was opened to explain a hint, so that its game goes on beneath it.
 * @type {(state: State, analysis: AnalysisMode) => boolean}
 */
export function isOfRoundInPlay(state, analysis) {
  const game = gameIn(analysis);
  const isInPlay = isPlaying(analysis.over) && !isOver(game);
  return analysis.player.mark !== null && isInPlay && game.position === activeRound(state).game.position;
}

/** @type {(state: State) => Question | null} */
export function reviewQuestion(state) {
  const analysis = analysisIn(state);
  if (!analysis || !isAtWork(analysis.review)) return null;
  const { opening } = detailsOf(analysis.study.tree);
  return { kind: "review", position: analysis.review.game.position, opening };
}

/**
 * The next, longer search of the position in view, until there is no more to learn.
 * @type {(analysis: AnalysisMode) => Question | null}
 */
export function analysisQuestion(analysis) {
  const { walk, review, searchCounts } = analysis;
  // The player is waiting for the review, so it has the processor to itself.
  if (review.leadsTo !== null && review.stage === "running") return null;
  const pairings = pairingsQuestion(analysis);
  if (pairings) return pairings;
  const game = walk && !walk.line ? gameAfter(walk.shown, walk.asked) : shownIn(analysis);
  const pass = searchCounts[game.position] ?? 0;
  if (isOver(game) || knownIn(analysis, game).isSettled || pass >= PASS_MS.length) return null;
  return { kind: "bestMoves", position: game.position, pass };
}
