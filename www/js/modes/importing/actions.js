/** Bringing a game that was played elsewhere into the analysis. */

/** @import { GameRecord } from "../../core/bindings.js" */
/** @import { Collection, Source } from "../../logic/collection.js" */
/** @import { State } from "../../logic/state.js" */
import { gameAt } from "../../core/game.js";
import { readCollection } from "../../logic/collection.js";
import { isThreeByThree } from "../../logic/game.js";
import { closeUntil } from "../../logic/state.js";
import { analyseRecord, canLieBeneath, openEmpty } from "../analysis/actions.js";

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
  const flipped = state.flipped || (record.format !== "position" && !isThreeByThree(gameAt(record.position)));
  return analyseRecord({ ...closeUntil(state, canLieBeneath), flipped }, record);
}

/**
 * A source with no game to open is shown until the dialog closes, and does not displace the last list.
 * @type {(state: State, collection: Collection, record: GameRecord | undefined) => State}
 */
function present(state, collection, record) {
  if (record) return openRecord({ ...state, collection }, record);
  const listed = openImporting(state);
  if (collection.records.length > 0) return { ...listed, collection };
  return listed.mode.kind === "importing"
    ? { ...listed, mode: { ...listed.mode, failed: collection } }
    : state;
}

/** @type {(state: State) => Collection | null} */
export const collectionIn = ({ mode, collection }) =>
  (mode.kind === "importing" && mode.failed) || collection;

/**
 * A lone game opens at once. Otherwise the dialog has the list and the faults.
 * @type {(state: State, source: Source) => State}
 */
export function bring(state, source) {
  const collection = readCollection(source);
  const { records, errors, refusal } = collection;
  const isLone = records.length === 1 && errors.length === 0 && !refusal;
  return present(state, collection, isLone ? records[0] : undefined);
}

/**
 * Reads the same source in another way. The game on the board stays there, if it can still be read.
 * @type {(state: State, source: Source) => State}
 */
export function readAgain(state, source) {
  const { mode } = state;
  if (mode.kind !== "analysis") return bring(state, source);
  const collection = readCollection(source);
  return present(
    state,
    collection,
    collection.records.find(({ number }) => number === mode.record?.number),
  );
}
