/** What can be read off a puzzle in play, and the questions that it needs answered. */

/** @import { Puzzle } from "../../core/bindings.js" */
/** @import { Question } from "../../core/questions.js" */
/** @import { PuzzleMode, Task } from "../../logic/mode.js" */
/** @import { State } from "../../logic/state.js" */
import { collection } from "../../core/puzzles.js";
import { atBoardOf } from "../../logic/mode.js";

/** @type {(state: State) => PuzzleMode | null} */
export function puzzleIn({ mode }) {
  const atBoard = atBoardOf(mode);
  return atBoard.kind === "puzzle" ? atBoard : null;
}

/** @type {(position: string) => Puzzle | undefined} */
export const puzzleAt = (position) => collection().find((puzzle) => puzzle.position === position);

/**
 * Its place in a series, from 1.
 * @type {(puzzle: Task, series?: Task[]) => number}
 */
export const numberOf = (puzzle, series = collection()) =>
  series.findIndex(({ position }) => position === puzzle.position) + 1;

/** @type {<T extends Task>(puzzles: T[], state: State) => T | undefined} */
export const firstUnsolved = (puzzles, { progress }) =>
  puzzles.find(({ position }) => !progress.solved.includes(position));

/**
 * The next of the series that is not solved, counting round its end. With none left, it is the next in order.
 * @type {(state: State, mode: PuzzleMode) => Task | undefined}
 */
export function puzzleAfter(state, { series, attempt, isOwn }) {
  if (!attempt) return undefined;
  const number = numberOf(attempt.puzzle, series);
  const others = [...series.slice(number), ...series.slice(0, number - 1)];
  return (isOwn ? undefined : firstUnsolved(others, state)) ?? series[number];
}

/**
 * Whether the player should wait for more at the end of the series. One round seldom has more, but a batch has.
 * @type {(mode: PuzzleMode) => boolean}
 */
export const expectsMore = ({ over, unsearched }) => over.kind === "batch" && unsearched.length > 0;

/** @type {(mode: Pick<PuzzleMode, "attempt">) => Question | null} */
export function puzzleQuestion({ attempt }) {
  if (!attempt) return null;
  const { task, step, help, solution } = attempt;
  if (task.goal === "block") return null;
  if (step.kind === "judging") return { kind: "judgement", puzzle: task, cell: step.cell };
  return help && !solution ? { kind: "solution", puzzle: task } : null;
}

/**
 * The search for more mistakes goes on while the first is tried.
 * @type {(state: State) => Question | null}
 */
export function mistakesQuestion(state) {
  const [game] = puzzleIn(state)?.unsearched ?? [];
  if (!game) return null;
  const { position, opening, mark, candidates } = game;
  return { kind: "mistakes", position, opening, mark, candidates };
}
