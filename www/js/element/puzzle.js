/** A puzzle on the element: the page's attempt at it, a check of its author's claim, and the events of both. */

/** @import { Judgement, Puzzle } from "../core/bindings.js" */
/** @import { Answer, Question } from "../core/questions.js" */
/** @import { Attempt, Task } from "../logic/mode.js" */
/** @import { Unproven } from "./attributes.js" */
/** @import { Actor, BoardEvent, Change } from "./events.js" */
/** @import { Play } from "./exercise.js" */
import { afterMove, gameAt } from "../core/game.js";
import { isOver, lastCell, nameOf } from "../logic/game.js";
import { attemptAt, retry, takeJudgement, takeSolution, tryCell } from "../modes/puzzle/attempt.js";
import { puzzleQuestion } from "../modes/puzzle/logic.js";
import { actionEvents } from "./events.js";
import { playFrom, withGame } from "./exercise.js";

/**
 * The claim is checked in two steps. A solution is looked for, and then the judge says how long the win after its
 * first cell is. The solution's own length proves nothing, since a defence that was not found may last longer.
 * @typedef {{ kind: "seeking" }
 *   | { kind: "measuring", cell: number }
 *   | { kind: "passed" }
 *   | { kind: "failed", fault: Unproven }} Check
 */

/**
 * @typedef {object} Solving
 * @property {Puzzle} claim
 * @property {Check} check
 * @property {Attempt} attempt
 * @property {Task[]} passed The tasks before the attempt's present one, for an undo to go back to.
 */

/** @type {(claim: Puzzle, needs?: number | null) => Check} */
const failed = ({ goal, moves }, needs = null) => ({
  kind: "failed",
  fault: { fault: "unproven", goal, moves, needs },
});

/** @type {(play: Play, solving: Solving) => Play} */
const withSolving = (play, solving) => ({ ...withGame(play, solving.attempt.game), solving });

/**
 * @param {Puzzle} claim
 * @param {Check} [check]
 * @returns {Play}
 */
export function puzzleFrom(claim, check = { kind: "seeking" }) {
  const attempt = attemptAt(claim);
  const { isJudged, legal } = attempt.game;
  const hasMove = isJudged && legal.includes(true);
  return withSolving(playFrom(attempt.game), {
    claim,
    check: hasMove ? check : failed(claim),
    attempt,
    passed: [],
  });
}

/** @type {(solving: Solving) => Question | null} */
export function questionIn({ claim: puzzle, check, attempt }) {
  if (check.kind === "seeking") return { kind: "solution", puzzle };
  if (check.kind === "measuring") return { kind: "judgement", puzzle, cell: check.cell };
  return puzzleQuestion({ attempt });
}

/** @type {(claim: Puzzle, line: number[]) => Check} */
function checkOfLine(claim, [cell]) {
  if (cell === undefined) return failed(claim);
  const isProven = claim.goal === "defend" || isOver(afterMove(gameAt(claim.position), cell));
  return isProven ? { kind: "passed" } : { kind: "measuring", cell };
}

/** @type {(claim: Puzzle, judgement: Judgement) => Check} */
function checkOfLength(claim, judgement) {
  const needs = judgement.kind === "wins" ? judgement.next.moves + 1 : null;
  return needs !== null && needs <= claim.moves ? { kind: "passed" } : failed(claim, needs);
}

/** @type {(attempt: Attempt) => BoardEvent[]} */
function verdictEvents({ step, game, hasSeenSolution }) {
  const { position } = game;
  if (step.kind === "solved") return [["solved", { withHelp: hasSeenSolution, position }]];
  if (step.kind !== "refused") return [];
  const [{ judgement }, cell = 0] = [step, lastCell(game)];
  const value = judgement.kind === "wrong" ? judgement.value : "unknown";
  return [["wrong", { cell, name: nameOf(game, cell), value, line: [...judgement.line], position }]];
}

/** @type {(play: Play, solving: Solving, cell: number, actor: Actor) => Change} */
export function tried(play, solving, cell, actor) {
  const attempt = tryCell(solving.attempt, cell);
  return {
    play: withSolving(play, { ...solving, attempt }),
    events: [...actionEvents(play.game, cell, attempt.game, actor), ...verdictEvents(attempt)],
  };
}

/** @type {(play: Play, solving: Solving, judgement: Judgement) => Change} */
function judged(play, solving, judgement) {
  const attempt = takeJudgement(solving.attempt, judgement);
  if (judgement.kind !== "wins")
    return { play: withSolving(play, { ...solving, attempt }), events: verdictEvents(attempt) };
  return {
    play: withSolving(play, { ...solving, attempt, passed: [...solving.passed, solving.attempt.task] }),
    events: actionEvents(play.game, judgement.reply, attempt.game, "computer"),
  };
}

/**
 * Takes the answer to `questionIn`.
 * @type {(play: Play, solving: Solving, answer: Extract<Answer, { kind: "solution" | "judgement" }>) => Change}
 */
export function answered(play, solving, answer) {
  const { claim, check, attempt } = solving;
  /** @type {(found: Partial<Solving>) => Change} */
  const noting = (found) => ({ play: { ...play, solving: { ...solving, ...found } }, events: [] });
  if (answer.kind === "solution") {
    const isCheck = check.kind === "seeking";
    return noting(
      isCheck ? { check: checkOfLine(claim, answer.line) } : { attempt: takeSolution(attempt, answer.line) },
    );
  }
  if (check.kind === "measuring") return noting({ check: checkOfLength(claim, answer.judgement) });
  return judged(play, solving, answer.judgement);
}

/**
 * The puzzle before the reader's last move and any reply to it, or null at its start.
 * @type {(play: Play, solving: Solving) => Play | null}
 */
export function beforeLastTry(play, solving) {
  const { attempt, passed } = solving;
  if (attempt.step.kind !== "open") return withSolving(play, { ...solving, attempt: retry(attempt) });
  const task = passed.at(-1);
  if (!task) return null;
  const earlier = { ...attemptAt(task, attempt.puzzle), hasSeenSolution: attempt.hasSeenSolution };
  return withSolving(play, { ...solving, attempt: earlier, passed: passed.slice(0, -1) });
}

/**
 * Gives a hint or the solution. Either takes a wrong move back first.
 * @type {(play: Play, solving: Solving, ask: (attempt: Attempt) => Attempt) => Change}
 */
export function helped(play, solving, ask) {
  const attempt = ask(solving.attempt);
  const { position } = attempt.game;
  return {
    play: withSolving(play, { ...solving, attempt }),
    events: position === play.game.position ? [] : [["undo", { position }]],
  };
}

/** @type {(play: Play) => boolean} */
export const isRefuted = ({ solving }) => solving?.attempt.step.kind === "refused";

/** @type {(play: Play) => boolean} */
export const isChecking = ({ solving }) => solving !== null && solving.check.kind !== "passed";
