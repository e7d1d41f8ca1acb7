/** Changing the study: adding moves, promoting and deleting lines, mending a slip, choosing the rule, and undoing. */

/** @import { GameTree, Move } from "../../core/bindings.js" */
/** @import { NodeId, TreeNode } from "../../core/tree.js" */
/** @import { AnalysisMode } from "../../logic/mode.js" */
/** @import { Moves } from "../../logic/moves.js" */
/** @import { Rule } from "../../core/game.js" */
/** @import { Edit, Study } from "../../logic/study.js" */
import { ifLegal } from "../../core/game.js";
import { gameAtNode, mainGame, nodeAt, ROOT } from "../../core/tree.js";
import { isSameStart } from "../../logic/game.js";
import { follow, gameNodes, hasNotes, isOnMainLine, previousStep, stepsThrough } from "../../logic/lines.js";
import { sharedLength } from "../../logic/moves.js";
import { isEntry, withEdit, withoutLastEdit } from "../../logic/study.js";
import { isAtWork, newReview, stopped } from "./findings.js";
import { showsGame } from "./logic.js";
import { goTo, stepsLeft } from "./stepping.js";

/**
 * Puts a changed study on the board. A review of a game that is no longer the main line stops. Its findings
 * stay, since they still hold for the moves that it reviewed.
 * @type {(analysis: AnalysisMode, study: Study, node: NodeId) => AnalysisMode}
 */
export function withStudy(analysis, study, node) {
  const { review } = analysis;
  const game = mainGame(study.tree);
  const changed = goTo({ ...analysis, study }, node);
  if (!isSameStart(game, review.game)) return { ...changed, review: newReview(game), task: null };
  const isStale = isAtWork(review) && game.position !== review.game.position;
  return isStale ? { ...changed, review: stopped(changed.review) } : changed;
}

/** @type {(analysis: AnalysisMode, edit: Edit, node: NodeId) => AnalysisMode} */
export const edit = (analysis, change, node) => withStudy(analysis, withEdit(analysis.study, change), node);

/**
 * Shows the position after some moves from a node. Those that the tree lacks become a side line.
 * @type {(analysis: AnalysisMode, from: NodeId, moves: Moves) => AnalysisMode}
 */
export function tryLine(analysis, from, moves) {
  const { node, missing } = follow(analysis.study.tree, from, moves);
  if (missing.length === 0) return goTo(analysis, node);
  const study = withEdit(analysis.study, { kind: "try", node, moves: missing });
  return withStudy(analysis, study, follow(study.tree, node, missing).node);
}

/**
 * Keeps a line in the tree, without moving the board. Its moves start at the set-up of the board's game.
 * @type {(analysis: AnalysisMode, moves: Moves) => AnalysisMode}
 */
export function keepLine(analysis, moves) {
  const { study, node } = analysis;
  const shared = sharedLength(moves, gameAtNode(study.tree, node).moves);
  const fork = gameNodes(study.tree, node)[shared] ?? node;
  return { ...analysis, study: tryLine(analysis, fork, moves.slice(shared)).study };
}

/**
 * Whether the board stands at the end of a game that the player is entering.
 * @type {(analysis: AnalysisMode) => boolean}
 */
export const isAtEndOfEntry = (analysis) =>
  isEntry(analysis.study) && showsGame(analysis) && stepsLeft(analysis).forward === 0;

/** @type {(analysis: AnalysisMode, move: Move) => AnalysisMode} */
export function playMove(analysis, move) {
  const { node } = analysis;
  if (!isAtEndOfEntry(analysis)) return tryLine(analysis, node, [move]);
  const study = withEdit(analysis.study, { kind: "enter", node, moves: [move] });
  return withStudy(analysis, study, follow(study.tree, node, [move]).node);
}

/** @type {(analysis: AnalysisMode) => boolean} */
export const canPromote = (analysis) => !analysis.walk && !showsGame(analysis);

/** @type {(analysis: AnalysisMode) => AnalysisMode} */
export function promoteLine(analysis) {
  const { node } = analysis;
  return canPromote(analysis) ? edit(analysis, { kind: "promote", node }, node) : analysis;
}

/**
 * The moves of a round that the player took part in are not theirs to delete.
 * @type {(analysis: AnalysisMode) => boolean}
 */
export const canDelete = (analysis) =>
  !analysis.walk && analysis.node !== ROOT && (analysis.player.mark === null || !showsGame(analysis));

/**
 * Deletes the step on the board, and all that follows it.
 * @type {(analysis: AnalysisMode) => AnalysisMode}
 */
export function deleteLine(analysis) {
  const { study, node } = analysis;
  return canDelete(analysis)
    ? edit(analysis, { kind: "delete", node }, previousStep(study.tree, node))
    : analysis;
}

/**
 * In the player's own entry, the game's move that the move on the board could replace.
 * @type {(analysis: AnalysisMode) => TreeNode | null}
 */
export function replaceableMove(analysis) {
  const { study, node } = analysis;
  const { tree } = study;
  if (!isEntry(study) || !canPromote(analysis) || nodeAt(tree, node).move === null) return null;
  const steps = stepsThrough(tree, ROOT);
  const before = previousStep(tree, node);
  const slip = isOnMainLine(tree, before) && steps[steps.findIndex(({ id }) => id === before) + 1];
  return slip && slip.move !== null ? slip : null;
}

/** @type {(tree: GameTree, id: NodeId) => TreeNode[]} */
function stepsFrom(tree, id) {
  const steps = stepsThrough(tree, id);
  return steps.slice(steps.findIndex((step) => step.id === id));
}

/**
 * Puts the move on the board in place of the game's, and keeps the game's later moves as far as they are legal.
 * The old line stays as a side line if it holds anything that the new one lacks.
 * @type {(analysis: AnalysisMode) => AnalysisMode}
 */
export function replaceMove(analysis) {
  const { study, node } = analysis;
  const slip = replaceableMove(analysis);
  if (!slip) return analysis;
  const oldLine = stepsFrom(study.tree, slip.id);
  const setup = oldLine.findIndex(({ isSetup }) => isSetup);
  const later = oldLine.slice(1, setup < 0 ? undefined : setup).flatMap(({ move }) => move ?? []);
  const holdsMore = setup >= 0 || oldLine.some((step) => step.children.length > 1 || hasNotes(step));
  for (let count = later.length; count >= 0; count--) {
    const moves = later.slice(0, count);
    /** @type {Edit} */
    const change =
      count === later.length && !holdsMore
        ? { kind: "replace", node, moves, replaced: slip.id }
        : { kind: "enter", node, moves };
    const changed = ifLegal(() => withEdit(study, change));
    if (changed) return withStudy(analysis, changed, node);
  }
  return analysis;
}

/**
 * Null if a line would go on after a win under that rule.
 * @type {(analysis: AnalysisMode, rule: Rule) => AnalysisMode | null}
 */
export function withRule(analysis, rule) {
  const { node } = analysis;
  const study = ifLegal(() => withEdit(analysis.study, { kind: "rule", node, rule }));
  return study && withStudy(analysis, study, node);
}

/**
 * Takes back the last change, and shows the place where it was made.
 * @type {(analysis: AnalysisMode) => AnalysisMode}
 */
export function undoEdit(analysis) {
  const last = analysis.study.edits.at(-1);
  return last ? withStudy(analysis, withoutLastEdit(analysis.study), last.node) : analysis;
}
