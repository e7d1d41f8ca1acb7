/** The slow questions that the page asks of the core, and how each is answered. */

/** @import { Experiment, Hint, Level, Review, TicTacToe, Value } from "./bindings.js" */
import { Analyser, chooseMove, experiment } from "./bindings.js";
import { withGame } from "./game.js";

/** @typedef {{ dice: number, rolls: number }} Trial */

/**
 * @typedef {{ kind: "move", position: string, level: Level }
 *   | { kind: "hint" | "values" | "review", position: string }
 *   | { kind: "experiment", trial: Trial }} Question
 */

/**
 * An answer with `more` is partial. Each that follows holds all that has been found so far.
 * @typedef {({ kind: "move", cell: number }
 *   | { kind: "hint", hint: Hint }
 *   | { kind: "values", values: Record<number, Value> }
 *   | { kind: "review", findings: Review }
 *   | { kind: "experiment", experiment: Experiment }) & { more?: boolean }} Answer
 */

/**
 * A heartbeat says only that the search goes on.
 * @typedef {Answer | { kind: "heartbeat" }} Reply
 */

/** @typedef {(reply: Reply) => void} Tell */

const VALUES_LIMITS = { timeMs: 3000 };
const REVIEW_LIMITS_PER_MOVE = { timeMs: 250 };

/**
 * The coach's, so that a hint starts from what the values or the review have found.
 * @type {Analyser | null}
 */
let analyser = null;

/** @type {(kind: "hint" | "values" | "review", game: TicTacToe, tell: Tell) => void} */
function coach(kind, game, tell) {
  analyser ??= new Analyser();
  const beat = () => tell({ kind: "heartbeat" });
  switch (kind) {
    case "hint":
      return tell({ kind, hint: analyser.hint(game, {}, beat) });
    case "values": {
      /** @type {Record<number, Value>} */
      const values = {};
      /** @type {(cell: number, value: Value) => void} */
      const found = (cell, value) => {
        values[cell] = value;
        tell({ kind, values, more: true });
      };
      analyser.valueCells(game, VALUES_LIMITS, found, beat);
      return tell({ kind, values });
    }
    case "review": {
      /** @param {Review} findings */
      const soFar = (findings) => tell({ kind, findings, more: true });
      return tell({ kind, findings: analyser.review(game, REVIEW_LIMITS_PER_MOVE, soFar, beat) });
    }
  }
}

/**
 * A move takes a second at most, so it needs no heartbeat.
 * @type {(game: TicTacToe, level: Level) => number}
 */
function move(game, level) {
  // The opponent has a table of its own, and WebAssembly never gives memory back.
  analyser?.free();
  analyser = null;
  return chooseMove(game, { level });
}

/** @type {(question: Question, tell: Tell) => void} */
export function answer(question, tell) {
  switch (question.kind) {
    case "experiment":
      return tell({ kind: "experiment", experiment: experiment(question.trial) });
    case "move":
      return tell({ kind: "move", cell: withGame(question.position, (game) => move(game, question.level)) });
    default:
      return withGame(question.position, (game) => coach(question.kind, game, tell));
  }
}
