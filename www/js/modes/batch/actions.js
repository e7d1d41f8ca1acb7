/** @import { Batch, BatchPlayer, BatchRow, Chosen } from "../../logic/batch.js" */
/** @import { BatchMode } from "../../logic/mode.js" */
/** @import { State } from "../../logic/state.js" */
import { gameAt } from "../../core/game.js";
import { requireEngine } from "../../core/wasm.js";
import { plainChoice } from "../../logic/look.js";
import { reviewSaved } from "../analysis/actions.js";
import { openGames } from "../games/actions.js";
import { openPuzzleMode } from "../puzzle/actions.js";

/**
 * It shows the table of the tab's batch. If there is none, or files have just been opened, it asks for games.
 * @type {(state: State, opened?: BatchMode["opened"]) => State}
 */
export function openBatch(state, opened = null) {
  requireEngine();
  const listed = openGames(state);
  const { mode: over, batch } = listed;
  if (over.kind !== "games") return state;
  return { ...listed, mode: { kind: "batch", over, opened, isChoosing: opened !== null || batch === null } };
}

/** @type {(state: State, isChoosing: boolean) => State} */
export const showChoice = (state, isChoosing) =>
  state.mode.kind === "batch" ? { ...state, mode: { ...state.mode, isChoosing, opened: null } } : state;

/** @type {(state: State, player: BatchPlayer, chosen: Chosen[]) => State} */
export const startBatch = (state, player, chosen) =>
  showChoice({ ...state, batch: { player, chosen, rows: null, isStopped: false } }, false);

/** @type {(state: State, change: (batch: Batch) => Partial<Batch>) => State} */
const changeBatch = (state, change) =>
  state.batch ? { ...state, batch: { ...state.batch, ...change(state.batch) } } : state;

/** @type {(state: State) => State} */
export const toggleBatch = (state) => changeBatch(state, ({ isStopped }) => ({ isStopped: !isStopped }));

/**
 * The player may have chosen other games meanwhile. A row whose game has not changed stays, and so does its review.
 * @type {(state: State, chosen: Chosen[], read: BatchRow[]) => State}
 */
export function takeRows(state, chosen, read) {
  if (state.batch?.chosen !== chosen) return state;
  const known = new Map(state.batch.rows?.map((row) => [row.game.key, row]));
  return changeBatch(state, () => ({
    rows: read.map((row) => (row.summary ? row : (known.get(row.game.key) ?? row))),
  }));
}

/** @type {(state: State, row: BatchRow, reviewed: Pick<BatchRow, "summary" | "puzzles">) => State} */
export const takeSummary = (state, row, { summary, puzzles }) =>
  changeBatch(state, ({ rows }) => ({
    rows: rows?.map((it) => (it === row ? { ...it, summary, puzzles } : it)) ?? null,
  }));

/**
 * Opens a row's game at its deciding move, or else at its end.
 * @type {(state: State, row: BatchRow) => State}
 */
export const openRow = (state, { game, summary }) =>
  reviewSaved(state, game, summary ? (summary.deciding?.index ?? Infinity) + 1 : undefined);

/** @type {(batch: Batch | null) => BatchRow[]} */
export const rowsToPractise = (batch) => batch?.rows?.filter(({ puzzles }) => puzzles.length > 0) ?? [];

/** @type {(state: State) => State} */
export function practiseMistakes(state) {
  // A game that is in the batch twice is practised once.
  const games = new Map(
    rowsToPractise(state.batch).map(({ game, position, opening, mark, puzzles }) => {
      const source = { look: plainChoice(game, gameAt(position)), against: mark === "X" ? game.o : game.x };
      return [`${position} ${opening} ${mark}`, { position, opening, mark, candidates: puzzles, ...source }];
    }),
  );
  const unsearched = [...games.values()];
  return games.size > 0
    ? openPuzzleMode(state, { series: [], attempt: null, isOwn: true, unsearched })
    : state;
}
