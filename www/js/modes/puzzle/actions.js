/** The ways into a puzzle, and on to the next. */

/** @import { Puzzle } from "../../core/bindings.js" */
/** @import { OwnMistake } from "../../core/mistakes.js" */
/** @import { Attempt, PuzzleMode } from "../../logic/mode.js" */
/** @import { State } from "../../logic/state.js" */
import { collection, puzzleOn } from "../../core/puzzles.js";
import { isPlaying } from "../../logic/mode.js";
import { hasMoved, resultOf } from "../../logic/round.js";
import { activeRound, addProgress, close, notify } from "../../logic/state.js";
import { openReview } from "../analysis/actions.js";
import { attemptAt } from "./attempt.js";
import { expectsMore, firstUnsolved, numberOf, puzzleAfter } from "./logic.js";
import { missedBlocks, withMistakes } from "./mistakes.js";

/** @type {(state: State, puzzle: Omit<PuzzleMode, "kind" | "over">) => State} */
export function openPuzzleMode(state, puzzle) {
  const { mode: over } = state;
  if (!isPlaying(over) && over.kind !== "puzzles" && over.kind !== "batch") return state;
  return { ...state, mode: { ...puzzle, kind: "puzzle", over } };
}

/** @type {(state: State, puzzle: Puzzle, series?: Puzzle[]) => State} */
export const openPuzzle = (state, puzzle, series = collection()) =>
  openPuzzleMode(state, { series, attempt: attemptAt(puzzle), isOwn: false, unsearched: [] });

/** @type {(state: State) => State} */
export function continuePuzzles(state) {
  const puzzle = firstUnsolved(collection(), state) ?? collection()[0];
  return puzzle ? openPuzzle(state, puzzle) : state;
}

/** @type {(state: State) => State} */
export function openDailyPuzzle(state) {
  const puzzle = puzzleOn(new Date());
  return openPuzzle(state, puzzle, [puzzle]);
}

/** @type {(state: State) => State} */
export const reopenPuzzle = (state) =>
  state.closed.puzzle ? openPuzzleMode(state, state.closed.puzzle) : state;

/** @type {(state: State) => boolean} */
export function canTryAgain(state) {
  const round = activeRound(state);
  return round.opponent.kind === "computer" && resultOf(round) === "lose" && hasMoved(round);
}

/** @type {(state: State) => State} */
export function openMistakes(state) {
  if (!canTryAgain(state)) return state;
  const { game, mark } = activeRound(state);
  const series = missedBlocks(game, mark);
  const attempt = series[0] ? attemptAt(series[0]) : null;
  return openPuzzleMode(state, {
    series,
    attempt,
    isOwn: true,
    unsearched: [{ position: game.position, opening: game.opening, mark }],
  });
}

/**
 * With no puzzle to offer, a round's review opens instead.
 * @type {(state: State, found: OwnMistake[], isDone: boolean) => State}
 */
export function takeMistakes(state, found, isDone) {
  const { mode } = state;
  if (mode.kind !== "puzzle") return state;
  const reached = mode.attempt ? numberOf(mode.attempt.puzzle, mode.series) : mode.series.length;
  const series = withMistakes(mode, reached, found, isDone);
  const [next, unsearched] = [series[reached], mode.unsearched.slice(isDone ? 1 : 0)];
  const attempt = mode.attempt ?? (next ? attemptAt(next) : null);
  if (attempt || unsearched.length > 0) return { ...state, mode: { ...mode, series, attempt, unsearched } };
  if (series.length > 0) return close(state);
  return mode.over.kind === "batch"
    ? notify(close(state), { kind: "noBatchPuzzle" })
    : notify(openReview(close(state)), { kind: "noPuzzle" });
}

/**
 * Makes an action of a change to the attempt, and notes a puzzle of the collection once it is solved.
 * @type {<Args extends unknown[]>(
 *   change: (attempt: Attempt, ...args: Args) => Attempt,
 * ) => (state: State, ...args: Args) => State}
 */
export const inAttempt =
  (change) =>
  (state, ...args) => {
    const { mode } = state;
    if (mode.kind !== "puzzle" || !mode.attempt) return state;
    const attempt = change(mode.attempt, ...args);
    const changed = { ...state, mode: { ...mode, attempt } };
    const isSolved = attempt.step.kind === "solved" && !mode.isOwn;
    return isSolved ? addProgress(changed, { solved: [attempt.puzzle.position] }) : changed;
  };

/**
 * With none to go to or to wait for, the puzzle closes.
 * @type {(state: State) => State}
 */
export function nextPuzzle(state) {
  const { mode } = state;
  if (mode.kind !== "puzzle") return state;
  const next = puzzleAfter(state, mode);
  if (!next && !expectsMore(mode)) return close(state);
  return { ...state, mode: { ...mode, attempt: next ? attemptAt(next) : null } };
}
