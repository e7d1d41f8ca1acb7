/** What the move list holds: the line on the board, and the first step of each line that branches off it. */

/** @import { GameTree } from "../../core/bindings.js" */
/** @import { NodeId, TreeNode } from "../../core/tree.js" */
import { lineThrough, ROOT } from "../../core/tree.js";
import { countAfter, nextSteps, stepsThrough } from "../../logic/lines.js";

/** A line of many set-ups or comments has no limit, so only the pages of it around the board's step are listed. */
const PAGE_STEPS = 300;

/**
 * @typedef {object} Item
 * @property {TreeNode} node
 * @property {number} number How many moves have been made since the latest set-up, this one included.
 * @property {boolean} isMain It is on the main line.
 */

/**
 * A step of the line, and the steps that could be taken in its place. The line's last row has no step, and lists
 * what was tried after its end.
 * @typedef {{ step: Item | null, branches: Item[] }} Row
 */

/**
 * Which part of a tree is listed. While these stay the same, so do the rows.
 * @type {(tree: GameTree, node: NodeId) => { leaf: NodeId, page: number }}
 */
export function listedPart(tree, node) {
  const steps = stepsThrough(tree, node);
  const index = steps.findIndex(({ id }) => id === node);
  return { leaf: steps.at(-1)?.id ?? ROOT, page: Math.floor(index / PAGE_STEPS) };
}

/** @type {(tree: GameTree, leaf: NodeId, page: number) => Row[]} */
export function rowsOf(tree, leaf, page) {
  const main = new Set(lineThrough(tree, ROOT));
  /** @type {(node: TreeNode, played: number) => Item} */
  const itemOf = (node, played) => ({
    node,
    number: countAfter(node, played),
    isMain: main.has(node.id),
  });

  const steps = stepsThrough(tree, leaf);
  const rows = [];
  let played = 0;
  for (const [index, before] of steps.entries()) {
    const next = steps[index + 1];
    const step = next ? itemOf(next, played) : null;
    if (Math.abs(Math.floor(index / PAGE_STEPS) - page) <= 1) {
      const others = nextSteps(tree, before.id).filter(({ id }) => id !== next?.id);
      rows.push({ step, branches: others.map((node) => itemOf(node, played)) });
    }
    played = step?.number ?? played;
  }
  return rows;
}
