/** Bringing a game that was played elsewhere into the analysis. */

import { fingerprint } from "../../core/bindings.js";
/** @import { GameRecord } from "../../core/bindings.js" */
/** @import { Collection } from "../../logic/collection.js" */
/** @import { AnalysisMode } from "../../logic/mode.js" */
/** @import { State } from "../../logic/state.js" */
import { ifLegal } from "../../core/game.js";
import { mainGame, treeOfSgf } from "../../core/tree.js";
import { readLink } from "../../logic/links.js";
import { isRecordFlipped } from "../../logic/saved-game.js";
import { activeSettings, closeUntil } from "../../logic/state.js";
import { newStudy, rebased } from "../../logic/study.js";
import { openEmpty } from "../analysis/actions.js";
import { openLinked } from "../analysis/links.js";
import { analysisIn } from "../analysis/logic.js";
import { canLieBeneath, closedStudy, guestAt, openStudy } from "../analysis/opening.js";
import { startReading } from "../analysis/reopening.js";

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
 * A record that has been opened before comes back with the player's side lines.
 * @type {(state: State, record: GameRecord) => State}
 */
export function openRecord(state, record) {
  const ready = closeUntil(state, canLieBeneath);
  const id = fingerprint(record.sgf);
  const flipped = isRecordFlipped(record, activeSettings(state).flipped);
  const study =
    closedStudy(ready, (closed) => closed.record === record) ??
    newStudy(treeOfSgf(record.sgf), { id, revision: id, origin: "record", record, flipped });
  const player = guestAt(mainGame(study.tree), null);
  return openStudy(ready, study, player, (it) => startReading({ ...it, lookup: { keepsPlace: false } }));
}

/**
 * A pasted link to an analysis opens just as it would from the address bar.
 * @type {(state: State, collection: Collection, record: GameRecord) => State}
 */
function openLoneRecord(state, collection, record) {
  const [text] = collection.source.contents;
  const isLink = record.format === "position" && typeof text === "string";
  const link = isLink ? readLink(text.slice(text.indexOf("#") + 1).trim()) : null;
  if (!link || !("mark" in link) || !link.analysis) return openRecord({ ...state, collection }, record);
  return openLinked(closeUntil(state, canLieBeneath), link, link.analysis);
}

/**
 * A source with no game to open is shown until the dialog closes, and does not displace the last list.
 * @type {(state: State, collection: Collection) => State}
 */
function showList(state, collection) {
  const listed = openImporting(state);
  if (collection.records.length > 0) return { ...listed, collection };
  return listed.mode.kind === "importing"
    ? { ...listed, mode: { ...listed.mode, failed: collection } }
    : state;
}

/** @type {(state: State) => Collection | null} */
export const collectionIn = ({ mode, collection }) =>
  (mode.kind === "importing" && mode.failed) || collection;

/** @type {(collection: Collection) => GameRecord | undefined} */
const loneRecord = ({ records, errors, refusal }) =>
  records.length === 1 && errors.length === 0 && !refusal ? records[0] : undefined;

/**
 * A lone game opens at once. Otherwise the dialog shows the list and the faults.
 * @type {(state: State, collection: Collection) => State}
 */
export function takeCollection(state, collection) {
  const record = loneRecord(collection);
  return record ? openLoneRecord(state, collection, record) : showList(state, collection);
}

/**
 * The analysis with a new reading of its record, and the player's edits made again. It is null if they do not fit,
 * as on another board.
 * @type {(analysis: AnalysisMode, record: GameRecord) => AnalysisMode | null}
 */
function withReading(analysis, record) {
  const [before, original] = [analysis.study.original, treeOfSgf(record.sgf)];
  const hasSameMoves = mainGame(original).position === mainGame(before).position;
  const study = hasSameMoves ? ifLegal(() => rebased(analysis.study, original, record)) : null;
  return study && { ...analysis, study };
}

/**
 * Takes a new reading of the source that was brought last. The game on the board stays there, if it can still be read.
 * @type {(state: State, collection: Collection) => State}
 */
export function takeNewReading(state, collection) {
  const analysis = analysisIn(state);
  const old = analysis?.study.record;
  const isFromSource = old && collectionIn(state)?.records.includes(old);
  const record = isFromSource && collection.records.find(({ number }) => number === old.number);
  if (!analysis || !record) return takeCollection(state, collection);

  const atBoard = { ...closeUntil(state, (mode) => mode === analysis), collection };
  const reread = withReading(analysis, record);
  const opened = reread ? { ...atBoard, mode: reread } : openRecord(atBoard, record);
  return state.mode.kind === "importing" && !loneRecord(collection) ? openImporting(opened) : opened;
}
