/** What can be read off an analysis, and the questions that it needs answered. */

/** @import { Mistake, Remark, Review } from "../../core/bindings.js" */
/** @import { Question } from "../../core/questions.js" */
/** @import { WrittenLink } from "../../logic/links.js" */
/** @import { AnalysisMode, Walk } from "../../logic/mode.js" */
/** @import { Moves } from "../../logic/moves.js" */
/** @import { State } from "../../logic/state.js" */
import { gameAfter } from "../../core/game.js";
import { PASS_MS } from "../../core/questions.js";
import { isOver } from "../../logic/game.js";
import { atBoardOf } from "../../logic/mode.js";
import { startsWith } from "../../logic/moves.js";
import { isFinal } from "./explanations.js";
import { isRefuted, knowledgeAt, searchedAt } from "./knowledge.js";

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
 * What the review says of the last of these moves.
 * @type {(analysis: AnalysisMode, moves: Moves) => { mistake?: Mistake, remark?: Remark }}
 */
export function commentOn(analysis, moves) {
  if (!isOnGame(analysis, moves)) return {};
  const { mistakes, remarks } = analysis.findings;
  /** @param {{ index: number }} comment */
  const isOfLast = ({ index }) => index === moves.length - 1;
  return { mistake: mistakes.find(isOfLast), remark: remarks.find(isOfLast) };
}

/**
 * Whether a move is proven to lose, where the position before it is not proven lost.
 * @type {(findings: Review, index: number) => boolean}
 */
export const losesUnprovenGame = ({ explanations }, index) =>
  explanations[index]?.value === "unknown" && explanations[index + 1]?.value === "win";

/**
 * The index of the deciding move. If a whole review found no better move to offer there, it is the last move
 * before the game was proven lost.
 * @type {(analysis: AnalysisMode) => number | null}
 */
export function turningPoint({ findings, review }) {
  if (findings.deciding !== null || review !== "done") return findings.deciding;
  const lastOpen = findings.values.lastIndexOf("unknown");
  return losesUnprovenGame(findings, lastOpen) ? lastOpen : null;
}

/** @type {(remark: Remark) => boolean} */
export const isPraise = ({ kind }) => kind !== "slowWin" && kind !== "missedWin";

/**
 * What the review would have played in place of the move on the board.
 * @type {(analysis: AnalysisMode) => number | null}
 */
export function betterMove(analysis) {
  if (analysis.walk) return null;
  const { mistake, remark } = commentOn(analysis, analysis.shown.moves);
  if (mistake) return isRefuted(analysis, mistake) ? null : mistake.better;
  if (!remark || isPraise(remark)) return null;
  return analysis.findings.explanations[remark.index]?.variation[0] ?? null;
}

/**
 * Whether the board still waits for the review to find the deciding move.
 * @type {(analysis: AnalysisMode) => boolean}
 */
export const isSeeking = ({ follows, review, findings }) =>
  follows !== null && review === "running" && findings.deciding === null;

/** @type {(analysis: AnalysisMode) => boolean} */
export const canAskWhy = (analysis) =>
  analysis.walk !== null || isSeeking(analysis) || !isOver(analysis.shown);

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
  const { walk, shown, follows, review } = analysis;
  // The player is waiting for the review, so it has the processor to itself.
  if (follows !== null && review === "running") return null;
  const game = walk && !walk.line ? gameAfter(shown, walk.asked) : shown;
  const { passes = 0, best } = searchedAt(analysis, game.moves) ?? {};
  const isSettled = best !== undefined && [best.verdict, ...best.moves].every(isFinal);
  if (isOver(game) || isSettled || passes >= PASS_MS.length) return null;
  return { kind: "bestMoves", position: game.position, pass: passes };
}
