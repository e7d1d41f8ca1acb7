/** The slow questions that the page and the package's `Engine` ask of the core, and how each is answered. */

/** @import { Action, Analysis, AnalysisOptions, BestMoves, Experiment, Hint, Judgement, Limits } from "./bindings.js" */
/** @import { EngineFile, MoveOptions, Puzzle, Records, Review, TicTacToe, Value } from "./bindings.js" */
/** @import { MistakesQuestion, OwnMistake } from "./mistakes.js" */
/** @import { Pairings } from "./pairings.js" */
/** @import { ProofAnswer, ProofQuestion } from "./proofs.js" */
import {
  Analyser,
  chooseActions,
  chooseMove,
  classicMove,
  engineFilesFor,
  experiment,
  judgeMove,
  readRecords,
  reviewPart,
  solution,
} from "./bindings.js";
import { BEST_MOVES } from "./coach.js";
import { gameAt, withGame, withMatch } from "./game.js";
import { findMistakes } from "./mistakes.js";
import { pairingsAlong } from "./pairings.js";
import { searchOn, writeCertificate } from "./proofs.js";
import { linkEngineFile } from "./wasm.js";

/** @typedef {{ dice: number, rolls: number }} Trial */

/**
 * A question that is asked `afresh` is answered as if it were the first, so that its limits mean the same each time.
 * @typedef {({ kind: "hint", limits?: Limits }
 *   | { kind: "values" }
 *   | { kind: "bestMoves", pass: number }) & { position: string, afresh?: boolean }} CoachQuestion
 */

/**
 * @typedef {object} ReviewQuestion
 * @property {"review"} kind
 * @property {string} position
 * @property {Limits & { patience?: number }} [limits]
 * @property {string} [opening]
 * @property {[index: number, count: number]} [part] Which part of the game, if workers share it.
 */

/**
 * @typedef {CoachQuestion
 *   | ReviewQuestion
 *   | { kind: "pairings", position: string, line: number[] }
 *   | ProofQuestion
 *   | { kind: "turn", match: string } & MoveOptions
 *   | { kind: "judgement", puzzle: Puzzle, cell: number }
 *   | { kind: "solution", puzzle: Puzzle }
 *   | MistakesQuestion
 *   | { kind: "experiment", trial: Trial }} Question
 */

/**
 * An answer with `more` is partial. Each that follows holds all that has been found so far. A turn says how long
 * the computer thought, which is all that its clock is charged.
 * @typedef {({ kind: "turn", actions: Action[], ms: number }
 *   | { kind: "hint", hint: Hint }
 *   | { kind: "values", values: Record<number, Value> }
 *   | { kind: "review", findings: Review }
 *   | { kind: "bestMoves", position: string, best: BestMoves }
 *   | { kind: "pairings", pairings: Pairings }
 *   | ProofAnswer
 *   | { kind: "judgement", judgement: Judgement }
 *   | { kind: "solution", line: number[] }
 *   | { kind: "mistakes", mistakes: OwnMistake[] }
 *   | { kind: "experiment", experiment: Experiment }) & { more?: boolean }} Answer
 */

/**
 * The page has no use for a plain analysis, or for a move outside a match.
 * @typedef {{ kind: "move", position: string } & MoveOptions} MoveQuestion
 * @typedef {{ kind: "analysis", position: string, options: AnalysisOptions, afresh?: boolean }} AnalysisQuestion
 */

/**
 * Asks for the games of several texts or files. They are numbered in one series, and `limit` is for them all.
 * @typedef {object} RecordsQuestion
 * @property {"records"} kind
 * @property {(string | Uint8Array)[]} contents
 * @property {Parameters<typeof readRecords>[1] & { limit: number }} options
 */

/**
 * On the site, a question carries to the worker the engine's `files` that it needs.
 * @typedef {(Question | MoveQuestion | AnalysisQuestion | RecordsQuestion) & { files?: { name: EngineFile, bytes: Uint8Array }[] }} AnyQuestion
 * @typedef {Answer | ({ kind: "move", cell: number } | { kind: "analysis", analysis: Analysis } | { kind: "records" } & Records) & { more?: false }} AnyAnswer
 */

/**
 * @template {AnyQuestion} Asked
 * @typedef {Extract<AnyAnswer, { kind: Asked["kind"] }>} AnswerTo
 */

/**
 * A heartbeat says only that the search goes on.
 * @typedef {AnyAnswer | { kind: "heartbeat" }} Reply
 */

/** @typedef {(reply: Reply) => void} Tell */

const VALUES_LIMITS = { timeMs: 3000 };
/** The time is for each move. Where its better move looks lost too, a review goes on checking for up to a minute. */
const REVIEW_LIMITS = { timeMs: 250, patience: 240 };

/** An analysis goes over a position in ever longer passes, and shows what each has found. */
export const PASS_MS = [50, 150, 400, 1000, 2500];
const BRIEF_MS = 400;
const LONGEST_TURN_MS = 10_000;
const LONGEST_PUZZLE_MS = 30_000;
const LONGEST_BLOCK_MS = 5000;
const LONGEST_READ_MS = 60_000;

/** @type {(question: Question) => boolean} */
export const isBrief = (question) =>
  question.kind === "bestMoves" && (PASS_MS[question.pass] ?? 0) <= BRIEF_MS;

/**
 * How long the search may go without a heartbeat. The opponent and the judge of a puzzle send none while they
 * think, and the reader none within a file.
 * @type {(question: AnyQuestion) => number}
 */
export function quietMs(question) {
  if (question.kind === "records") return LONGEST_READ_MS;
  if ("puzzle" in question || question.kind === "mistakes") return LONGEST_PUZZLE_MS;
  if (question.kind === "turn") return question.timeMs ?? LONGEST_TURN_MS;
  return (question.kind === "move" && question.timeMs) || 0;
}

/**
 * The question as the page's own thread may answer it. The player could not stop long work there, so it is cut short.
 * @type {(question: AnyQuestion) => AnyQuestion}
 */
export const forOwnThread = (question) =>
  "isStoppable" in question ? { ...question, timeMs: LONGEST_BLOCK_MS } : question;

/** @type {(question: AnyQuestion) => EngineFile[]} */
export function filesFor(question) {
  if (question.kind === "experiment" || question.kind === "records") return [];
  const about = "puzzle" in question ? question.puzzle : question;
  const level = "level" in question ? question.level : undefined;
  const files = withMatch("match" in about ? about.match : about.position, (match) =>
    engineFilesFor(match, level),
  );
  // Puzzles and certificates are proven from nothing.
  const isFromNothing =
    "puzzle" in question || question.kind === "mistakes" || question.kind === "certificate";
  return isFromNothing ? files.filter((name) => name !== "book") : files;
}

/**
 * The coach's, so that each search starts from what the last has found.
 * @type {Analyser | null}
 */
let analyser = null;

function forget() {
  analyser?.free();
  analyser = null;
}

/** @type {(question: CoachQuestion | AnalysisQuestion, game: TicTacToe, tell: Tell) => void} */
function coach(question, game, tell) {
  const { kind, position, afresh } = question;
  if (afresh) forget();
  analyser ??= new Analyser();
  const beat = () => tell({ kind: "heartbeat" });
  switch (kind) {
    case "analysis":
      return tell({ kind, analysis: analyser.analyse(game, question.options, beat) });
    case "hint":
      return tell({ kind, hint: analyser.hint(game, question.limits, beat) });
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
  }
}

/** @type {(question: ReviewQuestion, game: TicTacToe, tell: Tell) => void} */
function review({ kind, limits = REVIEW_LIMITS, opening, part: [index, count] = [0, 1] }, game, tell) {
  forget();
  /** @param {Review} findings */
  const soFar = (findings) => tell({ kind, findings, more: true });
  const beat = () => tell({ kind: "heartbeat" });
  tell({ kind, findings: reviewPart(game, { ...limits, opening }, index, count, soFar, beat) });
}

/** @type {(game: TicTacToe, options: MoveOptions) => number} */
function move(game, options) {
  // The opponent has a table of its own, and WebAssembly never gives memory back.
  forget();
  return chooseMove(game, options);
}

/** @type {(question: { match: string } & MoveOptions) => Answer} */
function turn(question) {
  forget();
  const start = performance.now();
  const actions = withMatch(question.match, (match) => chooseActions(match, question));
  return { kind: "turn", actions, ms: performance.now() - start };
}

/** @type {(question: RecordsQuestion, tell: Tell) => void} */
function readAll({ kind, contents, options }, tell) {
  let before = 0;
  const all = contents.map((content) => {
    tell({ kind: "heartbeat" });
    const read = readRecords(content, { ...options, limit: options.limit - before });
    const games = [...read.records, ...read.errors];
    for (const game of games) game.number += before;
    before += games.length;
    return read;
  });
  tell({ kind, records: all.flatMap(({ records }) => records), errors: all.flatMap(({ errors }) => errors) });
}

/**
 * The answer to a question that needs neither the engine nor a worker: a move at the level that a first visit has.
 * @type {<Asked extends AnyQuestion>(question: Asked) => AnswerTo<Asked> | null}
 */
export function answerAtOnce(question) {
  const asked = /** @type {AnyQuestion} */ (question);
  if (asked.kind !== "turn" || asked.level !== "classic") return null;
  const { stage, position, legal } = gameAt(asked.match);
  if (stage !== "play" || !legal.includes(true)) return null;
  const actions = [withGame(position, classicMove)];
  return /** @type {AnswerTo<typeof question>} */ (/** @type {Answer} */ ({ kind: "turn", actions, ms: 0 }));
}

/** @type {(question: AnyQuestion, tell: Tell) => void} */
export function answer(question, tell) {
  for (const { name, bytes } of question.files ?? []) linkEngineFile(name, bytes);
  switch (question.kind) {
    case "experiment":
      return tell({ kind: "experiment", experiment: experiment({ ...question.trial, totals: true }) });
    case "move":
      return tell({ kind: "move", cell: withGame(question.position, (game) => move(game, question)) });
    case "turn":
      return tell(turn(question));
    case "judgement":
      return tell({ kind: "judgement", judgement: judgeMove(question.puzzle, question.cell) });
    case "solution":
      return tell({ kind: "solution", line: solution(question.puzzle) });
    case "pairings":
      return tell({ kind: "pairings", pairings: pairingsAlong(question.position, question.line) });
    case "search":
      return withGame(question.position, (game) => searchOn(game, question, tell));
    case "certificate":
      return withGame(question.position, (game) => writeCertificate(game, question, tell));
    case "records":
      return readAll(question, tell);
    case "review":
      return withGame(question.position, (game) => review(question, game, tell));
    case "mistakes":
      return withGame(question.position, (game) => findMistakes(game, question, tell));
    default:
      return withGame(question.position, (game) => coach(question, game, tell));
  }
}
