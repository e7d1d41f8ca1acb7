/** The slow questions that the page asks of the core, and how each is answered. */

/** @import { BestMoves, Experiment, Hint, Judgement, Level, Mark, Puzzle, Review, TicTacToe, Value } from "./bindings.js" */
import { Analyser, chooseMove, experiment, judgeMove, mistakePuzzles, solution } from "./bindings.js";
import { withGame } from "./game.js";

/** @typedef {{ dice: number, rolls: number }} Trial */

/**
 * @typedef {{ kind: "hint" | "values" | "review", position: string }
 *   | { kind: "bestMoves", position: string, pass: number }} CoachQuestion
 */

/**
 * @typedef {CoachQuestion
 *   | { kind: "move", position: string, level: Level }
 *   | { kind: "judgement", puzzle: Puzzle, cell: number }
 *   | { kind: "solution", puzzle: Puzzle }
 *   | { kind: "mistakes", position: string, mark: Mark }
 *   | { kind: "experiment", trial: Trial }} Question
 */

/**
 * An answer with `more` is partial. Each that follows holds all that has been found so far.
 * @typedef {({ kind: "move", cell: number }
 *   | { kind: "hint", hint: Hint }
 *   | { kind: "values", values: Record<number, Value> }
 *   | { kind: "review", findings: Review }
 *   | { kind: "bestMoves", position: string, best: BestMoves }
 *   | { kind: "judgement", judgement: Judgement }
 *   | { kind: "solution", line: number[] }
 *   | { kind: "mistakes", puzzles: Puzzle[] }
 *   | { kind: "experiment", experiment: Experiment }) & { more?: boolean }} Answer
 */

/**
 * A heartbeat says only that the search goes on.
 * @typedef {Answer | { kind: "heartbeat" }} Reply
 */

/** @typedef {(reply: Reply) => void} Tell */

const VALUES_LIMITS = { timeMs: 3000 };
const REVIEW_LIMITS_PER_MOVE = { timeMs: 250 };

export const BEST_MOVES = 3;
/** An analysis goes over a position in ever longer passes, and shows what each has found. */
export const PASS_MS = [50, 150, 400, 1000, 2500];
const BRIEF_MS = 400;

/** @type {(question: Question) => boolean} */
export const isBrief = (question) =>
  question.kind === "bestMoves" && (PASS_MS[question.pass] ?? 0) <= BRIEF_MS;

/**
 * The coach's, so that each search starts from what the last has found.
 * @type {Analyser | null}
 */
let analyser = null;

/** @type {(question: CoachQuestion, game: TicTacToe, tell: Tell) => void} */
function coach(question, game, tell) {
  const { kind, position } = question;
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
    case "bestMoves": {
      const limits = { timeMs: PASS_MS[question.pass] };
      return tell({ kind, position, best: analyser.bestMoves(game, BEST_MOVES, limits, beat) });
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

/** @type {(game: TicTacToe, mark: Mark, tell: Tell) => void} */
function findMistakes(game, mark, tell) {
  /** @type {Puzzle[]} */
  let puzzles = [];
  /** @param {Puzzle} puzzle */
  function found(puzzle) {
    puzzles = [...puzzles, puzzle];
    tell({ kind: "mistakes", puzzles, more: true });
  }
  mistakePuzzles(game, mark, found, () => tell({ kind: "heartbeat" }));
  tell({ kind: "mistakes", puzzles });
}

/** @type {(question: Question, tell: Tell) => void} */
export function answer(question, tell) {
  switch (question.kind) {
    case "experiment":
      return tell({ kind: "experiment", experiment: experiment({ ...question.trial, totals: true }) });
    case "move":
      return tell({ kind: "move", cell: withGame(question.position, (game) => move(game, question.level)) });
    case "judgement":
      return tell({ kind: "judgement", judgement: judgeMove(question.puzzle, question.cell) });
    case "solution":
      return tell({ kind: "solution", line: solution(question.puzzle) });
    case "mistakes":
      return withGame(question.position, (game) => findMistakes(game, question.mark, tell));
    default:
      return withGame(question.position, (game) => coach(question, game, tell));
  }
}
