/** The dialog that opens a game, and what the analysis shows of the game's record. */

/** @import { GameRecord } from "../../core/bindings.js" */
/** @import { CreateView } from "../../dom/view.js" */
/** @import { Collection } from "../../logic/collection.js" */
/** @import { AnalysisMode } from "../../logic/mode.js" */
/** @import { State } from "../../logic/state.js" */
/** @import { Texts } from "../../texts/en.js" */
import { modalDialog } from "../../dom/dialog.js";
import { onChange } from "../../dom/elements.js";
import { byId, find, onClicks, setText, show } from "../../dom/ids.js";
import { close } from "../../logic/state.js";
import { analysisIn, showsGame } from "../analysis/logic.js";
import { bring, collectionIn, openImporting, openRecord, readAgain } from "./actions.js";
import { createGameList } from "./game-list.js";
import { onRecord } from "./intake.js";
import { createRemedies } from "./remedies.js";
import { noticesOn, playersText } from "./words.js";

/** @type {(analysis: AnalysisMode, texts: Texts) => void} */
function drawRecord(analysis, texts) {
  const { record, game, shown } = analysis;
  // A review of the player's own round keeps the top of the panel.
  byId("record-about").classList.toggle("last", !record && game.moves.length > 0);
  setText("record-players", record ? playersText(record) : "");
  setText("record-notices", record ? noticesOn(record, texts) : "");
  show("record-comment", Boolean(record?.comments.length));
  setText("record-comment", (showsGame(analysis) && record?.comments[shown.moves.length]) || "");
}

/** On a phone the dialog is opened from below the board, and the notices stand there too. */
function revealGame() {
  for (const id of ["record-notices", "close-review"]) byId(id).scrollIntoView({ block: "nearest" });
}

/**
 * Puts the focus on the game that is on the board, or else on the faults, or else on the first game.
 * @type {(collection: Collection, shown: GameRecord | undefined) => void}
 */
function focusOutcome({ records, errors, refusal }, shown) {
  const entry = (/** @type {string} */ selector) => byId("record-list").querySelector(selector);
  const current = shown && records.length > 1 && entry(`[value="${shown.number}"]`);
  const faults = (refusal || errors.length > 0) && byId("record-faults");
  const target = current || faults || (records.length > 1 && entry("button"));
  if (target instanceof HTMLElement) target.focus();
}

/** @type {CreateView} */
export function importingView({ bind }) {
  /** @type {State | undefined} */
  let last;
  onClicks({ "open-record": bind(openImporting), "close-records": bind(close) });
  onRecord(bind(bring), () => last?.mode.kind === "analysis" || last?.mode.kind === "importing");
  const field = find("record-text", HTMLTextAreaElement);
  // What is pasted next must replace what is there, or two games would be read as one.
  const showDialog = modalDialog("record-dialog", bind(close), () => field.select());
  const drawRemedies = createRemedies(bind(readAgain));
  const drawList = createGameList(bind(openRecord));
  const placeRemedies = onChange((/** @type {string} */ id) => byId(id).append(byId("remedies")));

  return (state, texts) => {
    const { mode } = state;
    const collection = collectionIn(state);
    const [analysis, isOpen] = [analysisIn(state), mode.kind === "importing"];
    const isNewlyRead = state.collection !== last?.collection;
    const isNews = last?.mode.kind !== mode.kind || collectionIn(last) !== collection;
    const hasNewGame = analysis?.record !== (last && analysisIn(last)?.record);
    last = state;
    if (isNewlyRead && collection?.errors.length === 0) field.value = "";
    showDialog(isOpen);
    if (!analysis) return;
    // The game on the board may be from an earlier source, which can no longer be read again.
    const shown =
      analysis.record && collection?.records.includes(analysis.record) ? analysis.record : undefined;
    drawRecord(analysis, texts);
    placeRemedies(isOpen ? "remedies-in-dialog" : "remedies-in-panel");
    drawRemedies(isOpen || shown ? collection : null, texts);
    if (isOpen) drawList(collection, texts);

    if (byId("remedies").contains(document.activeElement)) return;
    if (isOpen && isNews && collection) focusOutcome(collection, shown);
    else if (hasNewGame && shown) revealGame();
  };
}
