/** The dialog that opens a game, and the record of the game that is on the board. */

/** @import { GameRecord } from "../../core/bindings.js" */
/** @import { CreateView } from "../../dom/view.js" */
/** @import { Collection } from "../../logic/collection.js" */
/** @import { State } from "../../logic/state.js" */
import { modalDialog } from "../../dom/dialog.js";
import { onChange } from "../../dom/elements.js";
import { byId, find, onClicks, setText } from "../../dom/ids.js";
import { close } from "../../logic/state.js";
import { chooseRule } from "../analysis/actions.js";
import { analysisIn } from "../analysis/logic.js";
import { collectionIn, openImporting, openRecord, takeNewReading } from "./actions.js";
import { createGameList } from "./game-list.js";
import { createOverrides } from "./overrides.js";
import { createRecordPanel } from "./record-panel.js";

/** On a phone the dialog is opened from below the board. This shows the notices too, if they fit with the board. */
function revealGame() {
  for (const id of ["record-notices", "close-review"]) byId(id).scrollIntoView({ block: "nearest" });
}

/**
 * Puts the focus on the game that is on the board, or else on the faults, or else on the first game.
 * @type {(collection: Collection, shown: GameRecord | null) => void}
 */
function focusOutcome({ records, errors, refusal }, shown) {
  const entry = (/** @type {string} */ selector) => byId("record-list").querySelector(selector);
  const current = shown && records.length > 1 && entry(`[value="${shown.number}"]`);
  const faults = (refusal || errors.length > 0) && byId("record-faults");
  const target = current || faults || (records.length > 1 && entry("button"));
  if (target instanceof HTMLElement) target.focus();
}

/** @type {CreateView} */
export function importingView({ bind, readSource, myGames }) {
  /** @type {State | undefined} */
  let last;
  onClicks({
    "open-record": bind(openImporting),
    "close-records": bind(close),
    "review-records": () => myGames.reviewRecords(last?.collection?.records ?? []),
    "keep-records": () => myGames.addRecords(last?.collection?.records ?? []),
  });
  const field = find("record-text", HTMLTextAreaElement);
  // What is pasted next must replace what is there, or two games would be read as one.
  const showDialog = modalDialog("record-dialog", bind(close), () => field.select());
  const drawPanel = createRecordPanel(bind(chooseRule));
  const drawOverrides = createOverrides((source) => readSource(source, takeNewReading));
  const drawList = createGameList(bind(openRecord));
  const placeOverrides = onChange((/** @type {string} */ id) => byId(id).append(byId("overrides")));

  return (state, texts) => {
    const { mode, notices } = state;
    const collection = collectionIn(state);
    const [analysis, isOpen] = [analysisIn(state), mode.kind === "importing"];
    const isNewlyRead = state.collection !== last?.collection;
    const isNews = last?.mode.kind !== mode.kind || collectionIn(last) !== collection;
    const hasNewGame = analysis?.study.id !== (last && analysisIn(last)?.study.id);
    const wasOpen = last?.mode.kind === "importing";
    last = state;
    if (isNewlyRead && collection?.errors.length === 0) field.value = "";
    showDialog(isOpen);
    if (!analysis) return;
    // The game on the board may be from an earlier source, which can no longer be read again.
    const { record } = analysis.study;
    const shown = record && collection?.records.includes(record) ? record : null;
    drawPanel(analysis, texts);
    placeOverrides(isOpen ? "overrides-in-dialog" : "overrides-in-panel");
    drawOverrides(isOpen || shown ? collection : null, isOpen ? null : shown, texts);
    // The dialog covers the page's notice, so it repeats this one.
    setText("record-reading", notices.some(({ kind }) => kind === "reading") ? texts.notices.reading : "");
    if (isOpen) drawList(collection, texts);

    if (byId("overrides").contains(document.activeElement)) return;
    if (isOpen && isNews && collection) focusOutcome(collection, shown);
    else if (hasNewGame && (shown || wasOpen)) revealGame();
  };
}
