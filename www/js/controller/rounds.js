/** Actions within a round, and from one round to the next. */

/** @import { Mark } from "../logic/game.js" */
/** @import { Round } from "../logic/round.js" */
/** @import { Run } from "../logic/run.js" */
/** @import { Settings } from "../logic/settings.js" */
/** @import { State } from "../logic/state.js" */
import { afterMove, gameAt, rewound, roundPoints, toss } from "../adapters/core.js";
import { emptyPosition, isOver, other, starterOf } from "../logic/game.js";
import { hasMoved, lastOwnMove, newRound, resultOf } from "../logic/round.js";
import { activeRound, canMove, changeAids, changeRound, NO_AIDS } from "../logic/state.js";

/** @type {(settings: Settings, run: Run) => Round} */
export function deal({ board, level, mark, starter }, run) {
  /** @param {Mark} first */
  const startedBy = (first) => newRound(gameAt(emptyPosition(board, first)), mark, level);
  if (starter === "dice") {
    const thrown = toss();
    return { ...startedBy(thrown.first), toss: thrown };
  }
  if (starter !== "alternate") return startedBy(starter);
  const last = run.at(-1);
  return startedBy(last ? other(starterOf(last.position)) : "X");
}

/**
 * Clears all that belonged to the position that was on the board.
 * @type {(state: State) => State}
 */
export const freshBoard = (state) => ({ ...state, aids: NO_AIDS, review: null });

/**
 * Makes a move for the side whose turn it is, and counts the round at its first ending.
 * @type {(state: State, cell: number) => State}
 */
export function move(state, cell) {
  const before = activeRound(state);
  const game = afterMove(before.game, cell);
  const next = freshBoard(changeRound(state, { game, ended: before.ended || isOver(game) }));
  const result = resultOf(activeRound(next));
  if (state.practice || before.ended || result === "notend") return next;

  const { assisted } = before;
  const points = before.level === "none" ? 0 : roundPoints(result, assisted);
  return { ...next, run: [...state.run, { position: game.position, result, assisted, points }] };
}

/**
 * The player picks a cell.
 * @param {State} state
 * @param {number} cell
 * @param {boolean} [unsure] A touch on a small cell, which must be repeated to count.
 * @returns {State}
 */
export function pick(state, cell, unsure = false) {
  if (!canMove(state)) return state;
  if (activeRound(state).game.cells[cell] !== null) return changeAids(state, { preview: null });
  if (unsure && state.aids.preview !== cell) return changeAids(state, { preview: cell });
  return { ...move(state, cell), notice: null };
}

/** @type {(state: State) => State} */
export function undo(state) {
  const round = activeRound(state);
  if (!hasMoved(round)) return state;
  return freshBoard(changeRound(state, { game: rewound(round.game, lastOwnMove(round)), assisted: true }));
}

/** @type {(state: State, practice: Round) => State} */
export const practise = (state, practice) => freshBoard({ ...state, practice });

/** @type {(state: State) => State} */
export const leavePractice = (state) => freshBoard({ ...state, practice: null });

/**
 * After practice, the next round is the run's own if that is still unfinished.
 * @type {(state: State) => State}
 */
export function nextRound(state) {
  if (!activeRound(state).ended) return state;
  const round = state.round.ended ? deal(state.settings, state.run) : state.round;
  return { ...leavePractice(state), round, notice: null };
}
