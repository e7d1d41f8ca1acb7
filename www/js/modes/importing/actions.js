/** Bringing a game that was played elsewhere into the analysis. */

/** @import { GameRecord } from "../../core/bindings.js" */
/** @import { Collection } from "../../logic/collection.js" */
/** @import { AnalysisMode } from "../../logic/mode.js" */
/** @import { State } from "../../logic/state.js" */
import { lineThrough, mainGame, nodeAt, ROOT, treeOfSgf } from "../../core/tree.js";
import { isThreeByThree } from "../../logic/game.js";
import { readLink } from "../../logic/links.js";
import { closeUntil } from "../../logic/state.js";
import { ifLegal, newStudy, rebased } from "../../logic/study.js";
import { openEmpty } from "../analysis/actions.js";
import { openLinked } from "../analysis/links.js";
import { analysisIn } from "../analysis/logic.js";
import { canLieBeneath, earlierStudies, guestAt, openStudy, withAnalysis } from "../analysis/opening.js";
import { reviewInBackground, startReview } from "../analysis/reviewing.js";
import { goTo } from "../analysis/stepping.js";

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
 * A game opens at its deciding move. A book or a diagram is read from its start, so the review leaves the board there.
 * @type {(analysis: AnalysisMode) => AnalysisMode}
 */
function startReading(analysis) {
  const { tree } = analysis.study;
  const nodes = lineThrough(tree, ROOT).map((id) => nodeAt(tree, id));
  const isPlainGame = nodes.every(
    ({ id, children, isSetup }) => children.length < 2 && (id === ROOT || !isSetup),
  );
  return isPlainGame ? startReview(analysis) : reviewInBackground(goTo(analysis, ROOT));
}

/**
 * A game that is chosen from the same list again has the player's side lines.
 * @type {(state: State, record: GameRecord) => State}
 */
export function openRecord(state, record) {
  const ready = closeUntil(state, canLieBeneath);
  const earlier = earlierStudies(ready).find((study) => study.record === record);
  const study = earlier ?? newStudy(treeOfSgf(record.sgf), { record });
  const game = mainGame(study.tree);
  // Club players have row 1 at the bottom. The page's own positions and links leave the board as it is.
  const flipped = state.flipped || (record.format !== "position" && !isThreeByThree(game));
  return openStudy({ ...ready, flipped }, study, guestAt(game, null), startReading);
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
  const flipped = link.flipped ?? state.flipped;
  return openLinked({ ...closeUntil(state, canLieBeneath), flipped }, link, link.analysis);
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
  const opened = reread ? withAnalysis(atBoard, reread) : openRecord(atBoard, record);
  return state.mode.kind === "importing" && !loneRecord(collection) ? openImporting(opened) : opened;
}
