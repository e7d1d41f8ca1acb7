/** Playing one puzzle out. The core judges each move, and finds the reply. */

/** @import { Judgement } from "../../core/bindings.js" */
/** @import { Attempt, Task } from "../../logic/mode.js" */
import { afterMove, gameAt } from "../../core/game.js";
import { press, winnerOf } from "../../logic/game.js";
import { onlyBlock } from "./mistakes.js";

/** @type {(task: Task, puzzle?: Task) => Attempt} */
export const attemptAt = (task, puzzle = task) => ({
  puzzle,
  task,
  game: gameAt(task.position),
  step: { kind: "open" },
  help: null,
  hasSeenSolution: false,
  solution: task.goal === "block" ? [onlyBlock(gameAt(task.position)) ?? 0] : null,
  preview: null,
});

/** @type {(attempt: Attempt) => Attempt} */
export const retry = (attempt) => ({
  ...attempt,
  game: gameAt(attempt.task.position),
  step: { kind: "open" },
  preview: null,
});

/**
 * Only a block is judged without a search.
 * @type {(attempt: Attempt, cell: number) => Attempt["step"]}
 */
function stepAfter({ task, solution }, cell) {
  if (task.goal !== "block" || !solution) return { kind: "judging", cell };
  if (solution.includes(cell)) return { kind: "solved" };
  return { kind: "refused", judgement: { kind: "wrong", value: "lose", line: solution } };
}

/**
 * A press anywhere on the board takes a refutation away.
 * @param {Attempt} attempt
 * @param {number} cell
 * @param {boolean} [unsure] A touch on a small cell, which must be repeated to count.
 * @returns {Attempt}
 */
export function tryCell(attempt, cell, unsure = false) {
  const { game, step, preview } = attempt;
  if (step.kind === "refused") return retry(attempt);
  const pressed = step.kind === "open" ? press(game, cell, { preview, unsure }) : { preview: null };
  if (pressed !== "plays") return { ...attempt, ...pressed };
  const after = afterMove(game, cell);
  return {
    ...attempt,
    game: after,
    step: winnerOf(after) ? { kind: "solved" } : stepAfter(attempt, cell),
    help: null,
    preview: null,
  };
}

/** @type {(attempt: Attempt, judgement: Judgement) => Attempt} */
export function takeJudgement(attempt, judgement) {
  switch (judgement.kind) {
    case "solved":
      return { ...attempt, step: { kind: "solved" } };
    case "wins":
      return {
        ...attemptAt(judgement.next, attempt.puzzle),
        hasSeenSolution: attempt.hasSeenSolution,
        step: { kind: "open", isSlower: judgement.slower },
      };
    default:
      return { ...attempt, step: { kind: "refused", judgement } };
  }
}

/** @type {(attempt: Attempt) => boolean} */
export const canHelp = ({ step }) => step.kind === "open" || step.kind === "refused";

/**
 * The first hint gives only the row, and the second the cell.
 * @type {(attempt: Attempt) => Attempt}
 */
export const askHint = (attempt) =>
  canHelp(attempt)
    ? {
        ...retry(attempt),
        help: attempt.help ? "cell" : "row",
        hasSeenSolution: attempt.hasSeenSolution || attempt.help !== null,
      }
    : attempt;

/** @type {(attempt: Attempt) => Attempt} */
export const askSolution = (attempt) =>
  canHelp(attempt) ? { ...retry(attempt), help: "line", hasSeenSolution: true } : attempt;

/** @type {(attempt: Attempt, solution: number[]) => Attempt} */
export const takeSolution = (attempt, solution) => ({ ...attempt, solution });
