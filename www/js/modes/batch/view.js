/** Reviewing several games: first the choice of games, and then their progress and their table. */

/** @import { CreateView } from "../../dom/view.js" */
/** @import { Batch, BatchRow } from "../../logic/batch.js" */
/** @import { Texts } from "../../texts/en.js" */
import { setAttributes } from "../../dom/elements.js";
import { filePicker, sourceOfFiles } from "../../dom/files.js";
import { byId, enable, onClicks, setText, show } from "../../dom/ids.js";
import { unreviewedRows } from "../../logic/batch.js";
import { viewOf } from "../../logic/mode.js";
import { close } from "../../logic/state.js";
import { batchTexts } from "../../texts/batch.js";
import { sentences } from "../../texts/phrases.js";
import { openRow, practiseMistakes, rowsToPractise, showChoice, startBatch, toggleBatch } from "./actions.js";
import { createBatchChoice } from "./choice.js";
import { createBatchTable } from "./table.js";
import { playerName } from "./words.js";

/** @type {BatchRow[]} */
const NO_ROWS = [];

/** @type {(batch: Batch, texts: Texts) => void} */
function drawProgress(batch, texts) {
  const { player, chosen, rows, isStopped } = batch;
  const [count, left] = [(rows ?? chosen).length, rows ? unreviewedRows(batch).length : chosen.length];
  const missing = chosen.length - count;
  setText("batch-name", playerName(player, texts));
  setText(
    "batch-status",
    sentences(
      batchTexts(texts).progress(count - left, count),
      left > 0 && batchTexts(texts)[isStopped ? "stopped" : "elsewhere"],
      missing > 0 && batchTexts(texts).missing(missing),
    ),
  );
  show("batch-working", left > 0);
  setAttributes(byId("batch-progress"), { value: count - left, max: count });
  setText("toggle-batch", isStopped ? batchTexts(texts).goOn : texts.labels.stop);
}

/** @type {CreateView} */
export function batchView({ bind, myGames }) {
  const picker = filePicker("batch-file", async (files) => myGames.reviewFiles(await sourceOfFiles(files)));
  const choose = bind(showChoice);
  onClicks({
    "leave-batch": bind(close),
    "batch-files": () => picker.click(),
    "choose-batch": () => choose(true),
    "keep-batch": () => choose(false),
    "practise-mistakes": bind(practiseMistakes),
    "toggle-batch": bind(toggleBatch),
  });
  const [drawChoice, drawTable] = [createBatchChoice(bind(startBatch)), createBatchTable(bind(openRow))];

  return ({ mode, batch }, texts) => {
    const view = viewOf(mode);
    if (view.kind !== "batch") return;
    const isChoosing = view.isChoosing || batch === null;
    show("batch-choice", isChoosing);
    show("batch-results", !isChoosing);
    show("keep-batch", batch !== null);
    if (isChoosing) return drawChoice(view, batch?.player, texts);
    drawProgress(batch, texts);
    enable("practise-mistakes", rowsToPractise(batch).length > 0);
    drawTable(batch.rows ?? NO_ROWS, texts);
  };
}
