/** Bringing a game that was played elsewhere into the analysis. */

/** @import { GameRecord } from "../../core/bindings.js" */
/** @import { Source } from "../../logic/collection.js" */
/** @import { State } from "../../logic/state.js" */
import { readCollection } from "../../logic/collection.js";
import { closeUntil } from "../../logic/state.js";
import { analyseRecord, canLieBeneath, openEmpty } from "../analysis/actions.js";
import { analysisIn } from "../analysis/logic.js";

/**
 * A file may be dropped on any view, so an analysis is opened first if need be.
 * @type {(state: State) => State}
 */
export function openImporting(state) {
  const closed = closeUntil(state, (mode) => mode.kind === "analysis" || canLieBeneath(mode));
  const ready = openEmpty(closed);
  return ready.mode.kind === "analysis" ? { ...ready, mode: { kind: "importing", over: ready.mode } } : state;
}

/**
 * Club players have row 1 at the bottom. A position of this game's own leaves the board as it is.
 * @type {(state: State, record: GameRecord) => State}
 */
export function openRecord(state, record) {
  const flipped = state.flipped || record.format !== "position";
  return analyseRecord({ ...closeUntil(state, canLieBeneath), flipped }, record);
}

/**
 * A lone game opens at once. Otherwise the dialog has the list and the faults.
 * @type {(state: State, source: Source) => State}
 */
export function bring(state, source) {
  const collection = readCollection(source);
  const { records, errors } = collection;
  const [lone] = records.length === 1 && errors.length === 0 ? records : [];
  return lone ? openRecord({ ...state, collection }, lone) : openImporting({ ...state, collection });
}

/**
 * Reads the same source in another way. The game on the board stays there, if it can still be read.
 * @type {(state: State, source: Source) => State}
 */
export function readAgain(state, source) {
  if (state.mode.kind !== "analysis") return bring(state, source);
  const collection = readCollection(source);
  const record = collection.records.find(({ number }) => number === analysisIn(state)?.record?.number);
  return record ? openRecord({ ...state, collection }, record) : openImporting({ ...state, collection });
}
