/**
 * The core's game trees, read as plain data. The page never changes a tree: it edits a copy.
 *
 * Trees are a part of the engine, so the three functions that make one throw `EngineMissing` until that has loaded.
 */

/** @import { GameInfo, GameRecord, MatchDetails } from "./bindings.js" */
/** @import { Game } from "./game.js" */
import { fingerprint, GameTree, recordOfTree, snapshot } from "./bindings.js";
import { matchOf, thenFree } from "./game.js";
import { cached, own } from "./owned.js";
import { requireEngine } from "./wasm.js";

/** @typedef {number} NodeId */
/** @typedef {ReturnType<GameTree["getNode"]>} TreeNode */

export const ROOT = 0;

/**
 * The tree of a match, with its opening, its times and its result. The caller frees it.
 * @type {(text: string) => GameTree}
 */
export function newTree(text) {
  requireEngine();
  return GameTree.fromMatch(text);
}

/**
 * The tree of a text from `sgfOf`. The caller frees it.
 * @type {(sgf: string) => GameTree}
 */
export function parseTree(sgf) {
  requireEngine();
  return GameTree.parse(sgf);
}

/** @type {(sgf: string) => GameRecord} */
export function recordOfSgf(sgf) {
  requireEngine();
  return recordOfTree(sgf);
}

/** @type {(game: Game) => GameTree} */
export const treeOfGame = ({ text }) => own(newTree(text));

/** @type {(sgf: string) => GameTree} */
export const treeOfSgf = (sgf) => own(parseTree(sgf));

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

/** @type {(tree: GameTree, key: null) => MatchDetails} */
const details = cached(1, (tree) => tree.getDetails());

/**
 * The main line's opening, clock and result.
 * @type {(tree: GameTree) => MatchDetails}
 */
export const detailsOf = (tree) => details(tree, null);

/** @type {(tree: GameTree, key: null) => GameInfo} */
const info = cached(1, (tree) => tree.getInfo());

/** @type {(tree: GameTree) => GameInfo} */
export const infoOf = (tree) => info(tree, null);

/** @type {(tree: GameTree, key: null) => Game} */
const opened = cached(1, (tree) => matchOf(mainGame(tree), { opening: detailsOf(tree).opening }));

/**
 * The main line's game, with the opening that led to it.
 * @type {(tree: GameTree) => Game}
 */
export const mainMatch = (tree) => opened(tree, null);
