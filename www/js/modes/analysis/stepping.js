/** Moving the board: along a line, from one line to another, and through the line that `Why?` draws. */

/** @import { NodeId, TreeNode } from "../../core/tree.js" */
/** @import { AnalysisMode, Walk } from "../../logic/mode.js" */
/** @import { Moves } from "../../logic/moves.js" */
import { gameAfter } from "../../core/game.js";
import { lineThrough, ROOT } from "../../core/tree.js";
import { moverAt } from "../../logic/game.js";
import { gameNodes, lastMainStep, nextSteps, previousStep, stepsAround } from "../../logic/lines.js";
import { shownIn } from "../../logic/mode.js";
import { lineOf, pairingOf } from "./logic.js";

/** @type {(value: number, least: number, most: number) => number} */
const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

/**
 * The player has taken over, so the review no longer moves the board.
 * @type {(analysis: AnalysisMode) => AnalysisMode}
 */
export const takeOver = (analysis) => ({ ...analysis, review: { ...analysis.review, leadsTo: null } });

/** @type {(analysis: AnalysisMode, node: NodeId) => AnalysisMode} */
export const goTo = (analysis, node) => ({ ...takeOver(analysis), node, walk: null, preview: null });

/**
 * Shows the position after `count` moves of the main line's game, or its end if it is shorter.
 * @type {(analysis: AnalysisMode, count: number) => AnalysisMode}
 */
export function goToMove(analysis, count) {
  const { tree } = analysis.study;
  const nodes = gameNodes(tree, lineThrough(tree, ROOT).at(-1) ?? ROOT);
  return goTo(analysis, nodes[Math.min(count, nodes.length - 1)] ?? ROOT);
}

/**
 * Shows a walk, with these moves on the board.
 * @type {(analysis: AnalysisMode, walk: Omit<Walk, "shown">, moves: Moves) => AnalysisMode}
 */
export const showWalk = (analysis, walk, moves) => ({
  ...takeOver(analysis),
  walk: { ...walk, shown: gameAfter(shownIn(analysis), moves) },
  tool: null,
  preview: null,
});

/** @type {(analysis: AnalysisMode, walk: Walk, count: number) => AnalysisMode} */
function walkTo(analysis, walk, count) {
  const line = lineOf(analysis, walk);
  const to = clamp(count, walk.from, line.length);
  // A step back over a what-if returns to the line in which it was asked.
  if (walk.whatIf && to <= walk.whatIf.index) return walkTo(analysis, walk.whatIf.walk, to);
  // A pairing answers at once, so the board never stops on its turn.
  const pairing = pairingOf(walk);
  if (
    pairing &&
    to > pairing.moves.length &&
    to < line.length &&
    moverAt(walk.shown, to) === pairing.defender
  )
    return walkTo(analysis, walk, to < walk.shown.moves.length ? to - 1 : to + 1);
  const isAnswered = line.length > walk.asked.length;
  return showWalk(analysis, isAnswered ? { ...walk, line } : walk, line.slice(0, to));
}

/**
 * How many steps there are before the board's position, and after it.
 * @type {(analysis: AnalysisMode) => { back: number, forward: number }}
 */
export function stepsLeft(analysis) {
  const { study, node, walk } = analysis;
  if (walk) {
    const played = walk.shown.moves.length;
    return { back: played - walk.from, forward: lineOf(analysis, walk).length - played };
  }
  const steps = stepsAround(study.tree, node);
  const back = steps.findIndex(({ id }) => id === node);
  return { back, forward: steps.length - 1 - back };
}

/**
 * Steps along the line, or as far as it goes. A negative count steps back.
 * @type {(analysis: AnalysisMode, count: number) => AnalysisMode}
 */
export function stepBy(analysis, count) {
  const { study, node, walk } = analysis;
  if (walk) return walkTo(analysis, walk, walk.shown.moves.length + count);
  const steps = stepsAround(study.tree, node);
  const index = clamp(steps.findIndex(({ id }) => id === node) + count, 0, steps.length - 1);
  return goTo(analysis, steps[index]?.id ?? node);
}

/**
 * The step on the board and its alternatives, in the order of the tree.
 * @type {(analysis: AnalysisMode) => TreeNode[]}
 */
export const alternativesIn = ({ study: { tree }, node, walk }) =>
  walk || node === ROOT ? [] : nextSteps(tree, previousStep(tree, node));

/**
 * Goes to the next alternative to the step on the board, or with -1 to the previous one.
 * @type {(analysis: AnalysisMode, direction: number) => AnalysisMode}
 */
export function switchLine(analysis, direction) {
  const all = alternativesIn(analysis);
  const next = all[all.findIndex(({ id }) => id === analysis.node) + direction];
  return next ? goTo(analysis, next.id) : analysis;
}

/**
 * Returns to where the player left the main line.
 * @type {(analysis: AnalysisMode) => AnalysisMode}
 */
export const backToGame = (analysis) => goTo(analysis, lastMainStep(analysis.study.tree, analysis.node));
