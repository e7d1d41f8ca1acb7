/** A game's moves, notes and side lines as text for paper. */

/** @import { GameTree, Move } from "../core/bindings.js" */
/** @import { Game } from "../core/game.js" */
/** @import { NodeId, TreeNode } from "../core/tree.js" */
/** @import { Texts } from "../texts/en.js" */
import { lineThrough, mainGame, nodeAt, ROOT } from "../core/tree.js";
import { countAfter } from "../logic/lines.js";
import { moveName } from "../modes/analysis/position-words.js";
import { isolated, sentences } from "../texts/phrases.js";

/** Printing blocks the page, so only this much of a tree is written. It is about ten sheets. */
const MOST_STEPS = 1500;
const MOST_SIDE_STEPS = 1500;
const MOST_CHARACTERS = 30_000;

/**
 * What a record says at one step of its main line.
 * @typedef {{ node: TreeNode, name: string, comment: string, sideLines: string[] }} Note
 */

/**
 * Such as `12. h8`, with a space that does not break.
 * @type {(game: Game, move: Move, number: number, texts: Texts) => string}
 */
const numberedMove = (game, move, number, texts) => `${number}.\xa0${moveName(game, move, texts)}`;

/** @type {(game: Game, texts: Texts) => string[]} */
export const movesOf = (game, texts) =>
  game.moves.map((move, index) => numberedMove(game, move, index + 1, texts));

/**
 * The main line's moves, and a note for each of its steps. A side line is written as in a chess book: a comment
 * follows its move in quotes, and the lines that branch off it are in brackets.
 * @type {(tree: GameTree, texts: Texts) => { moves: string[], notes: Note[], isWhole: boolean }}
 */
export function listTree(tree, texts) {
  const [game, line] = [mainGame(tree), lineThrough(tree, ROOT)];
  let [stepsLeft, charactersLeft] = [MOST_SIDE_STEPS, MOST_CHARACTERS];

  /** @type {(node: TreeNode, count: number) => string} */
  function nameOf({ id, move, isSetup }, count) {
    if (move !== null) return numberedMove(game, move, count, texts);
    return isSetup && id !== ROOT ? texts.coach.setup : "";
  }

  /** @param {TreeNode} node */
  function commentOf({ comment }) {
    const kept = comment.slice(0, Math.max(charactersLeft, 0)).trim();
    charactersLeft -= comment.length;
    return kept && isolated(kept);
  }

  /**
   * The lines that start with these nodes, after `before` moves.
   * @type {(starts: NodeId[], before: number) => string[]}
   */
  const linesFrom = (starts, before) =>
    starts
      .map((start) => {
        const parts = [];
        for (let [next, count] = [[start], before]; next[0] !== undefined && --stepsLeft >= 0; ) {
          const [node, earlier] = [nodeAt(tree, next[0]), count];
          count = countAfter(node, earlier);
          const comment = commentOf(node);
          parts.push(nameOf(node, count), comment && texts.quote(comment));
          for (const branch of linesFrom(next.slice(1), earlier)) parts.push(`(${branch})`);
          next = node.children;
        }
        return sentences(...parts);
      })
      .filter(Boolean);

  // The main line's comments come first, so that no side line uses up their room.
  let played = 0;
  const steps = line.slice(0, MOST_STEPS).map((id) => {
    const [node, before] = [nodeAt(tree, id), played];
    played = countAfter(node, before);
    return { node, before, name: nameOf(node, played), comment: commentOf(node) };
  });
  const notes = steps.map((step, index) => ({
    ...step,
    sideLines: linesFrom(steps[index - 1]?.node.children.slice(1) ?? [], step.before),
  }));
  return {
    moves: steps.map(({ name }) => name).filter(Boolean),
    notes,
    isWhole: line.length <= MOST_STEPS && stepsLeft >= 0 && charactersLeft >= 0,
  };
}
