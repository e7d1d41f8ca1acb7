/** The core's game trees, read as plain data. The page never changes a tree: it edits a copy. */

/** @import { Game } from "./game.js" */
import { fingerprint, GameTree, snapshot } from "./bindings.js";
import { thenFree, withGame } from "./game.js";
import { cached, own } from "./owned.js";

/** @typedef {number} NodeId */
/** @typedef {ReturnType<GameTree["getNode"]>} TreeNode */

export const ROOT = 0;

/** @type {(game: Game) => GameTree} */
export const treeOfGame = ({ position }) => own(withGame(position, (game) => new GameTree(game)));

/** @type {(sgf: string) => GameTree} */
export const treeOfSgf = (sgf) => own(GameTree.parse(sgf));

/** @type {(tree: GameTree) => GameTree} */
export const copyOf = (tree) => own(tree.clone());

/** @type {(tree: GameTree, key: null) => string} */
const written = cached(1, (tree) => tree.toSgf());

/**
 * The text that `treeOfSgf` reads. To save a file, use `writeRecord`.
 * @type {(tree: GameTree) => string}
 */
export const sgfOf = (tree) => written(tree, null);

/** @type {(tree: GameTree, key: null) => string} */
const fingerprinted = cached(1, (tree) => fingerprint(sgfOf(tree)));

/** @type {(tree: GameTree) => string} */
export const fingerprintOf = (tree) => fingerprinted(tree, null);

/** @type {(tree: GameTree, id: NodeId) => TreeNode} */
export const nodeAt = cached(50_000, (tree, id) => tree.getNode(id));

/**
 * The nodes from the root to this one, and from there down the first children.
 * @type {(tree: GameTree, id: NodeId) => NodeId[]}
 */
export const lineThrough = cached(8, (tree, id) => tree.getLine(id));

/**
 * The position at a node, as a game from the latest set-up on the way there.
 * @type {(tree: GameTree, id: NodeId) => Game}
 */
export const gameAtNode = cached(8, (tree, id) => thenFree(tree.getGame(id), snapshot));

/**
 * The game that the main line ends with.
 * @type {(tree: GameTree) => Game}
 */
export const mainGame = (tree) => gameAtNode(tree, lineThrough(tree, ROOT).at(-1) ?? ROOT);
