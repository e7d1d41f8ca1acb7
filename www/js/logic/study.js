/**
 * A study: a game tree, and the changes that the player has made to it. The changes are kept as a list, so they
 * can be undone, and made again when the file is read in another encoding.
 */

/** @import { GameRecord, GameTree } from "../core/bindings.js" */
/** @import { NodeId } from "../core/tree.js" */
/** @import { Moves } from "./moves.js" */
import { copyOf } from "../core/tree.js";
import { newId } from "./id.js";

/** @typedef {"freestyle" | "exact"} Rule */

/**
 * A change that is made at a node.
 * - `try` adds moves, and never lengthens the main line.
 * - `enter` adds moves, and makes them the main line.
 * - `replace` does the same, and deletes the node `replaced` with all that follows it.
 * @typedef {{ node: NodeId } & (
 *   | { kind: "try" | "enter", moves: Moves }
 *   | { kind: "replace", moves: Moves, replaced: NodeId }
 *   | { kind: "promote" | "delete" }
 *   | { kind: "rule", rule: Rule }
 * )} Edit
 */

/**
 * @typedef {object} Study
 * @property {string} id It stays the same through every edit.
 * @property {GameTree} tree
 * @property {GameTree} original The tree before the edits.
 * @property {Edit[]} edits
 * @property {boolean} wasEdited The player had edited it on an earlier visit, so the original holds their work too.
 * @property {boolean} isOwn The player is entering the game, so a move at its end becomes part of it.
 * @property {GameRecord | null} record What it was read from, if it came from a file or a pasted text.
 */

/** @type {(tree: GameTree, origin: Partial<Pick<Study, "wasEdited" | "isOwn" | "record">>) => Study} */
export const newStudy = (tree, { wasEdited = false, isOwn = false, record = null }) => ({
  id: newId(),
  tree,
  original: tree,
  edits: [],
  wasEdited,
  isOwn,
  record,
});

/** @type {(study: Study) => boolean} */
export const isEdited = ({ wasEdited, edits }) => wasEdited || edits.length > 0;

/** @type {(tree: GameTree, node: NodeId, moves: Moves) => void} */
function enter(tree, node, moves) {
  tree.promote(moves.reduce((/** @type {NodeId} */ parent, move) => tree.play(parent, move), node));
}

/** @type {(tree: GameTree, edit: Edit) => unknown} */
function apply(tree, edit) {
  const { node } = edit;
  switch (edit.kind) {
    case "try":
      return edit.moves.reduce((/** @type {NodeId} */ parent, move) => tree.tryMove(parent, move), node);
    case "enter":
      return enter(tree, node, edit.moves);
    case "replace":
      enter(tree, node, edit.moves);
      return tree.delete(edit.replaced);
    case "promote":
      return tree.promote(node);
    case "delete":
      return tree.delete(node);
    case "rule":
      return tree.setRule(edit.rule);
  }
}

/**
 * A copy of a tree with the edits made. It throws the core's error if one of them is not legal there.
 * @type {(tree: GameTree, edits: Edit[]) => GameTree}
 */
export function editedTree(tree, edits) {
  const copy = copyOf(tree);
  for (const edit of edits) apply(copy, edit);
  return copy;
}

/** @type {(study: Study, edit: Edit) => Study} */
export const withEdit = (study, edit) => ({
  ...study,
  tree: editedTree(study.tree, [edit]),
  edits: [...study.edits, edit],
});

/** @type {(study: Study) => Study} */
export function withoutLastEdit(study) {
  const edits = study.edits.slice(0, -1);
  return { ...study, tree: editedTree(study.original, edits), edits };
}

/**
 * The same edits, made to another reading of the same record.
 * @type {(study: Study, original: GameTree, record: GameRecord) => Study}
 */
export const rebased = (study, original, record) => ({
  ...study,
  tree: editedTree(original, study.edits),
  original,
  record,
});

/**
 * Makes a change that the core may refuse, and returns null if it does.
 * @type {(change: () => Study) => Study | null}
 */
export function ifLegal(change) {
  try {
    return change();
  } catch (error) {
    if (error instanceof Error && "code" in error) return null;
    throw error;
  }
}

/**
 * Puts a study first among the recent ones, unless it is a bare game that its link holds in full. The study that
 * it displaces stays second if the player has edited it, so that opening another game loses no work.
 * @type {(recent: Study[], study: Study) => Study[]}
 */
export function withRecent(recent, study) {
  const isKnown = recent.some(({ id }) => id === study.id);
  if (recent[0] === study || !(isKnown || study.record || isEdited(study))) return recent;
  const displaced = recent.filter((other) => other.id !== study.id && isEdited(other));
  return [study, ...displaced.slice(0, 1)];
}
