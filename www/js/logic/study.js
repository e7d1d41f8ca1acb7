/**
 * A study: a game tree, and the changes that the player has made to it. The changes are kept as a list, so they
 * can be undone, and made again when the file is read in another encoding.
 */

/** @import { GameInfo, GameRecord, GameTree, Mark, Notes, Transform } from "../core/bindings.js" */
/** @import { Rule } from "../core/game.js" */
/** @import { NodeId } from "../core/tree.js" */
/** @import { Moves } from "./moves.js" */
/** @import { Origin, SavedGame } from "./saved-game.js" */
import { fingerprint } from "../core/bindings.js";
import { copyOf, detailsOf, fingerprintOf, infoOf, mainGame } from "../core/tree.js";
import { isOver, winnerOf } from "./game.js";
import { newId } from "./id.js";

/** @typedef {Parameters<GameTree["setInfo"]>[0]} InfoChanges */

/**
 * A change that is made at a node.
 * - `try` adds moves, and never lengthens the main line.
 * - `enter` adds moves, and makes them the main line.
 * - `replace` does the same, and deletes the node `replaced` with all that follows it.
 * - `setup` puts another position in place of the node's, and with `isMain` makes that the main line.
 *
 * One that `dropsResult` also removes the result that the tree states.
 * @typedef {{ node: NodeId, dropsResult?: boolean } & (
 *   | { kind: "try" | "enter", moves: Moves }
 *   | { kind: "replace", moves: Moves, replaced: NodeId }
 *   | { kind: "promote" | "delete" }
 *   | { kind: "rule", rule: Rule }
 *   | { kind: "setup", cells: (Mark | null)[], turn?: Mark, isMain: boolean }
 *   | { kind: "transform", how: Transform }
 *   | { kind: "comment", comment: string }
 *   | { kind: "marks", drawing: Partial<Pick<Notes, "marks" | "labels">> }
 *   | { kind: "info", info: InfoChanges }
 * )} Edit
 */

/**
 * @typedef {object} Study
 * @property {string} id It stays the same through every edit.
 * @property {GameTree} tree
 * @property {GameTree} original The tree before the edits.
 * @property {Edit[]} edits
 * @property {string} revision The original's, as `My games` has it.
 * @property {Origin} origin In the player's own entry, a move at the end becomes part of the game.
 * @property {GameRecord | null} record What it was read from, if it came from a file or a pasted text.
 * @property {Pick<SavedGame, "position" | "mark" | "opponent" | "x" | "o"> | null} played The game as it was played
 *   here, which no edit changes.
 * @property {boolean} flipped This and `stones` are its look.
 * @property {boolean | null} stones
 * @property {string | null} savedAs The key of the version that it was opened from, if that was in `My games`.
 */

/** @type {(tree: GameTree, facts: Pick<Study, "origin" | "flipped"> & Partial<Study>) => Study} */
export const newStudy = (tree, facts) => ({
  id: newId(),
  tree,
  original: tree,
  edits: [],
  stones: null,
  record: null,
  played: null,
  savedAs: null,
  ...facts,
  revision: facts.revision ?? fingerprintOf(tree),
});

/** @type {(study: Study) => boolean} */
export const isEntry = ({ origin }) => origin === "entry";

/**
 * Whether a link that names this opening can be of a study with the same moves. One that names none can be of any.
 * @type {(study: Study, opening: string) => boolean}
 */
export const allowsOpening = ({ tree }, opening) => opening === "none" || opening === detailsOf(tree).opening;

/**
 * The tree's own facts. The players of a live game have the names that they gave, unless others have been written.
 * @type {(study: Study) => GameInfo}
 */
export function gameInfoOf({ tree, played }) {
  const info = infoOf(tree);
  return { ...info, x: info.x || (played?.x ?? ""), o: info.o || (played?.o ?? "") };
}

/** @type {(study: Study) => string} */
export const revisionOf = ({ tree, edits, revision }) => (edits.length > 0 ? fingerprintOf(tree) : revision);

/**
 * Adds moves after a node, and returns the last node. The tree adds a forced pass by itself, so that is skipped.
 * @type {(tree: GameTree, from: NodeId, moves: Moves, how: "play" | "tryMove") => NodeId}
 */
const addMoves = (tree, from, moves, how) =>
  moves.reduce((/** @type {NodeId} */ node, move, index) => {
    const followsStone = typeof moves[index - 1] === "number";
    return move === "pass" && followsStone && tree.getNode(node).move === "pass"
      ? node
      : tree[how](node, move);
  }, from);

/** @type {(tree: GameTree, node: NodeId, moves: Moves) => void} */
const enter = (tree, node, moves) => tree.promote(addMoves(tree, node, moves, "play"));

/** @type {(tree: GameTree, edit: Edit) => unknown} */
function apply(tree, edit) {
  const { node } = edit;
  switch (edit.kind) {
    case "try":
      return addMoves(tree, node, edit.moves, "tryMove");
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
    case "setup": {
      const setup = tree.setUp(node, edit.cells, edit.turn);
      return edit.isMain && tree.promote(setup);
    }
    case "transform":
      return tree.transform(edit.how);
    case "comment":
      return tree.setNotes(node, { comment: edit.comment });
    case "marks":
      return tree.setNotes(node, edit.drawing);
    case "info":
      return tree.setInfo(edit.info);
  }
}

/**
 * A copy of a tree with the edits made. It throws the core's error if one of them is not legal there.
 * @type {(tree: GameTree, edits: Edit[]) => GameTree}
 */
export function editedTree(tree, edits) {
  const copy = copyOf(tree);
  for (const edit of edits) {
    apply(copy, edit);
    if (edit.dropsResult) copy.setInfo({ result: null });
  }
  return copy;
}

/**
 * The field that an edit types in. All that is typed there in one go is undone at once.
 * @type {(edit?: Edit) => string | null}
 */
function fieldOf(edit) {
  if (edit?.kind === "comment") return `comment ${edit.node}`;
  return edit?.kind === "info" ? Object.keys(edit.info).join() : null;
}

/**
 * Whether the result that a study states came from an ending on its board, which the changed tree no longer has.
 * A record's result is its own word, and stays.
 * @type {(study: Study, changed: GameTree) => boolean}
 */
function outdatesResult({ tree, record }, changed) {
  if (record || !detailsOf(tree).result) return false;
  const [before, after] = [mainGame(tree), mainGame(changed)];
  return isOver(before) && !(isOver(after) && winnerOf(after) === winnerOf(before));
}

/** @type {(study: Study, edit: Edit) => Study} */
export function withEdit(study, edit) {
  const tree = editedTree(study.tree, [edit]);
  if (!edit.dropsResult && outdatesResult(study, tree))
    return withEdit(study, { ...edit, dropsResult: true });
  const goesOnTyping = fieldOf(edit) !== null && fieldOf(edit) === fieldOf(study.edits.at(-1));
  return { ...study, tree, edits: [...(goesOnTyping ? study.edits.slice(0, -1) : study.edits), edit] };
}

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
  revision: fingerprint(record.sgf),
});
