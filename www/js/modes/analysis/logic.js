/** What can be read off an analysis, and the questions that it needs answered. */

/** @import { Question } from "../../core/questions.js" */
/** @import { WrittenLink } from "../../logic/links.js" */
/** @import { AnalysisMode, Walk } from "../../logic/mode.js" */
/** @import { Moves } from "../../logic/moves.js" */
/** @import { State } from "../../logic/state.js" */
import { gameAfter } from "../../core/game.js";
import { PASS_MS } from "../../core/questions.js";
import { isOver } from "../../logic/game.js";
import { atBoardOf, isPlaying } from "../../logic/mode.js";
import { startsWith } from "../../logic/moves.js";
import { activeRound } from "../../logic/state.js";
import { adviceAt } from "./comments.js";
import { isFinal } from "./explanations.js";
import { knowledgeAt, searchedAt } from "./knowledge.js";

/** A line that wins nothing is only an example, and more of it would crowd the board. */
const EXAMPLE_PLIES = 9;

/** @type {(state: State) => AnalysisMode | null} */
export function analysisIn({ mode }) {
  const atBoard = atBoardOf(mode);
  return atBoard.kind === "analysis" ? atBoard : null;
}

/** @type {(analysis: AnalysisMode, moves: Moves) => boolean} */
export const isOnGame = ({ game }, moves) => startsWith(game.moves, moves);

/**
 * Whether a move at the end of the game becomes part of it. The game must be nobody's round, and not under review.
 * @type {(analysis: AnalysisMode) => boolean}
 */
export const isOpenEnded = ({ game, mark, review }) => mark === null && !isOver(game) && review !== "running";

/**
 * Whether the board shows a move of the game, with no line drawn over it.
 * @type {(analysis: AnalysisMode) => boolean}
 */
export const showsGame = (analysis) => !analysis.walk && isOnGame(analysis, analysis.shown.moves);

/**
 * Until the player steps, a walk's line follows the search.
 * @type {(analysis: AnalysisMode, walk: Walk) => Moves}
 */
export function lineOf(analysis, { asked, line }) {
  if (line) return line;
  const { plies = null, variation = [] } = knowledgeAt(analysis, asked).verdict ?? {};
  return [...asked, ...(plies === null ? variation.slice(0, EXAMPLE_PLIES) : variation)];
}

/**
 * The moves that stepping goes through, and how many of them it must keep.
 * @type {(analysis: AnalysisMode) => { line: Moves, first: number }}
 */
export function trackOf(analysis) {
  const { walk, path } = analysis;
  return walk ? { line: lineOf(analysis, walk), first: walk.from } : { line: path, first: 0 };
}

/**
 * The move that the review offers in place of the one on the board.
 * @type {(analysis: AnalysisMode) => number | null}
 */
export const betterMove = (analysis) =>
  showsGame(analysis) ? (adviceAt(analysis, analysis.shown.moves.length - 1)?.variation[0] ?? null) : null;

/**
 * Whether the board still waits for the review to find the deciding move.
 * @type {(analysis: AnalysisMode) => boolean}
 */
export const isSeeking = ({ followsReview, review, findings }) =>
  followsReview && review === "running" && findings.deciding === null;

/** @type {(analysis: AnalysisMode) => boolean} */
export const canAskWhy = (analysis) => isSeeking(analysis) || !isOver(analysis.shown);

/**
 * Whether it was opened to explain a hint, so that the game goes on beneath it.
 * @type {(state: State, analysis: AnalysisMode) => boolean}
 */
export const isOfRoundInPlay = (state, { game, mark, over }) =>
  mark !== null && isPlaying(over) && !isOver(game) && game.position === activeRound(state).game.position;

/** @type {(findings: AnalysisMode["findings"]) => number} */
export const reviewedCount = ({ explanations }) => explanations.filter(Boolean).length;

/**
 * The link to what the board shows. A step of a walk becomes a side line.
 * @type {(analysis: AnalysisMode) => WrittenLink}
 */
export function linkTo(analysis) {
  const { game, settings, mark, shown, walk, path } = analysis;
  const moves = walk ? shown.moves : path;
  const line = isOnGame(analysis, moves) ? null : gameAfter(game, moves);
  const place = { line, step: shown.moves.length, hasMark: mark !== null };
  return { game, opponent: settings.opponent, mark: mark ?? game.turn, analysis: place };
}

/** @type {(state: State) => Question | null} */
export function reviewQuestion(state) {
  const analysis = analysisIn(state);
  return analysis?.review === "running" ? { kind: "review", position: analysis.game.position } : null;
}

/**
 * The next pass over the position in view, until there is no more to learn.
 * @type {(analysis: AnalysisMode) => Question | null}
 */
export function analysisQuestion(analysis) {
  const { walk, shown, followsReview, review } = analysis;
  // The player is waiting for the review, so it has the processor to itself.
  if (followsReview && review === "running") return null;
  const game = walk && !walk.line ? gameAfter(shown, walk.asked) : shown;
  const { passes = 0, best } = searchedAt(analysis, game.moves) ?? {};
  const isSettled = best !== undefined && [best.verdict, ...best.moves].every(isFinal);
  if (isOver(game) || isSettled || passes >= PASS_MS.length) return null;
  return { kind: "bestMoves", position: game.position, pass: passes };
}
