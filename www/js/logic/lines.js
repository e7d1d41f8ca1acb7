/** Finding the way in a game tree. Only `setupNodes` visits all of it, and nothing recurses. */

/** @import { GameTree, Move } from "../core/bindings.js" */
/** @import { Game } from "../core/game.js" */
/** @import { NodeId, TreeNode } from "../core/tree.js" */
/** @import { Moves } from "./moves.js" */
import { gameAtNode, lineThrough, nodeAt, ROOT } from "../core/tree.js";

/** @type {(node: TreeNode) => boolean} */
const keepsPosition = ({ move, isSetup }) => move === null && !isSetup;

/**
 * How many moves have been made since the latest set-up, once this node's has.
 * @type {(node: TreeNode, before: number) => number}
 */
export const countAfter = ({ isSetup, move }, before) => (isSetup ? 0 : before + Number(move !== null));

/** @type {(node: TreeNode) => boolean} */
export const hasNotes = ({ comment, marks, labels }) => comment !== "" || marks.length + labels.length > 0;

/**
 * Whether a node has nothing to show. The board steps over such nodes, and the move list leaves them out.
 * @type {(node: TreeNode) => boolean}
 */
const isBlank = (node) => keepsPosition(node) && !hasNotes(node);

/**
 * The nodes of the line through `id` that the board stops at, starting with the root.
 * @type {(tree: GameTree, id: NodeId) => TreeNode[]}
 */
export const stepsThrough = (tree, id) => stepsAround(tree, id).filter((node) => !isBlank(node));

/**
 * The same, with the node itself even if it is blank, as it is once its only note has been erased.
 * @type {(tree: GameTree, id: NodeId) => TreeNode[]}
 */
export const stepsAround = (tree, id) =>
  lineThrough(tree, id)
    .map((each) => nodeAt(tree, each))
    .filter((node) => node.id === id || !isBlank(node));

/**
 * The nearest descendants of a node that `isSkipped` does not hold for, main line first.
 * @type {(tree: GameTree, id: NodeId, isSkipped: (node: TreeNode) => boolean) => TreeNode[]}
 */
function nextNodes(tree, id, isSkipped) {
  const found = [];
  const waiting = nodeAt(tree, id).children.toReversed();
  for (let next = waiting.pop(); next !== undefined; next = waiting.pop()) {
    const node = nodeAt(tree, next);
    if (!isSkipped(node)) found.push(node);
    else for (const child of node.children.toReversed()) waiting.push(child);
  }
  return found;
}

/**
 * The first step of each line that goes on from a node.
 * @type {(tree: GameTree, id: NodeId) => TreeNode[]}
 */
export const nextSteps = (tree, id) => nextNodes(tree, id, isBlank);

/**
 * The moves that the tree has from a node's position, even where a comment comes between.
 * @type {(tree: GameTree, id: NodeId) => TreeNode[]}
 */
export const nextMoves = (tree, id) => nextNodes(tree, id, keepsPosition).filter(({ move }) => move !== null);

/**
 * The nearest node that passes a test: this one or an ancestor. Otherwise it is the root.
 * @type {(tree: GameTree, id: NodeId, isWanted: (node: TreeNode) => boolean) => NodeId}
 */
function closest(tree, id, isWanted) {
  let node = nodeAt(tree, id);
  while (node.parent !== null && !isWanted(node)) node = nodeAt(tree, node.parent);
  return node.id;
}

/** @type {(tree: GameTree, id: NodeId) => NodeId} */
export const previousStep = (tree, id) =>
  closest(tree, nodeAt(tree, id).parent ?? ROOT, (node) => !isBlank(node));

/**
 * The set-up node from which a node's moves are counted. In most trees it is the root.
 * @type {(tree: GameTree, id: NodeId) => NodeId}
 */
export const setupOf = (tree, id) => closest(tree, id, ({ isSetup }) => isSetup);

/**
 * The last step that a node's line shares with the main line, up to the node itself.
 * @type {(tree: GameTree, id: NodeId) => NodeId}
 */
export function lastMainStep(tree, id) {
  const main = new Set(lineThrough(tree, ROOT));
  return closest(tree, id, (node) => main.has(node.id) && !isBlank(node));
}

/** @type {(tree: GameTree, id: NodeId) => boolean} */
export const isOnMainLine = (tree, id) => lineThrough(tree, ROOT).includes(id);

/**
 * The part of a node's line that is one game: its set-up, and then its moves up to any later set-up. So the node
 * at index `n` has the position after `n` moves.
 * @type {(tree: GameTree, id: NodeId) => NodeId[]}
 */
export function gameNodes(tree, id) {
  const steps = stepsThrough(tree, id);
  const setup = setupOf(tree, id);
  const start = steps.findIndex((node) => node.id === setup);
  const end = steps.findIndex((node, index) => index > start && node.isSetup);
  return steps
    .slice(start, end < 0 ? undefined : end)
    .filter((node) => !keepsPosition(node))
    .map((node) => node.id);
}

/**
 * The game that those nodes make.
 * @type {(tree: GameTree, id: NodeId) => Game}
 */
export const gameThrough = (tree, id) => gameAtNode(tree, gameNodes(tree, id).at(-1) ?? id);

/**
 * Follows moves from a node as far as the tree has them. Two branches may start with the same move.
 * @type {(tree: GameTree, from: NodeId, moves: Moves) => { node: NodeId, missing: Move[] }}
 */
export function follow(tree, from, moves) {
  let [node, reached] = [from, [from]];
  for (const [index, move] of moves.entries()) {
    reached = reached.flatMap((id) =>
      nextMoves(tree, id).flatMap((next) => (next.move === move ? next.id : [])),
    );
    if (reached[0] === undefined) return { node, missing: moves.slice(index) };
    node = reached[0];
  }
  return { node, missing: [] };
}

/**
 * Every set-up node, starting with the root.
 * @param {GameTree} tree
 * @returns {Generator<NodeId>}
 */
export function* setupNodes(tree) {
  const waiting = [ROOT];
  for (let id = waiting.pop(); id !== undefined; id = waiting.pop()) {
    const { isSetup, children } = nodeAt(tree, id);
    if (isSetup) yield id;
    for (const child of children.toReversed()) waiting.push(child);
  }
}

/**
 * The way to a node, as the place of each node among its siblings. Unlike an id, it holds in a tree that is read again.
 * @type {(tree: GameTree, id: NodeId) => number[]}
 */
export function pathTo(tree, id) {
  const path = [];
  for (let node = nodeAt(tree, id); node.parent !== null; node = nodeAt(tree, node.parent))
    path.push(nodeAt(tree, node.parent).children.indexOf(node.id));
  return path.reverse();
}

/** @type {(tree: GameTree, path: number[]) => NodeId} */
export const nodeAtPath = (tree, path) =>
  path.reduce((id, place) => nodeAt(tree, id).children[place] ?? id, ROOT);
