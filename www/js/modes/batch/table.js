/** The totals of a batch, and its table with a row for each game. */

/** @import { BatchRow } from "../../logic/batch.js" */
/** @import { Texts } from "../../texts/en.js" */
import { summariseGames } from "../../core/bindings.js";
import { gameAt } from "../../core/game.js";
import { html, onChange } from "../../dom/elements.js";
import { byId } from "../../dom/ids.js";
import { lookOf } from "../../logic/look.js";
import { describeRow, describeTotals } from "./words.js";

/** @type {(rows: BatchRow[], texts: Texts) => void} */
function drawTotals(rows, texts) {
  const summaries = rows.flatMap(({ summary }) => summary ?? []);
  const hasStones = rows.every(({ game }) => lookOf(game, gameAt(game.board)).black !== null);
  const lines = summaries.length > 0 ? describeTotals(summariseGames(summaries), hasStones, texts) : [];
  byId("batch-totals").replaceChildren(
    ...lines.map(([name, text]) => html("div", {}, html("dt", {}, name), html("dd", {}, text))),
  );
}

/**
 * A row is filled in where it stands, so that its button keeps the focus.
 * @returns {{ element: HTMLElement, button: HTMLElement, draw: (row: BatchRow, texts: Texts) => void }}
 */
function createRow() {
  const [button, side, result, deciding, mistake] = [
    html("button", { type: "button" }),
    html("small"),
    html("td"),
    html("td"),
    html("td"),
  ];
  const element = html("tr", {}, html("th", { scope: "row" }, button, side), result, deciding, mistake);
  /** @type {(row: BatchRow, texts: Texts) => void} */
  function draw(row, texts) {
    const words = describeRow(row, texts);
    button.textContent = words.opponent;
    side.textContent = words.side;
    result.textContent = words.result;
    deciding.textContent = words.deciding;
    mistake.textContent = words.mistake;
    element.dataset.result = row.summary?.result ?? "waiting";
  }
  return { element, button, draw: onChange(draw) };
}

/** @type {(open: (row: BatchRow) => void) => (rows: BatchRow[], texts: Texts) => void} */
export function createBatchTable(open) {
  const body = byId("batch-rows");
  /** @type {BatchRow[]} */
  let shown = [];
  /** @type {ReturnType<typeof createRow>[]} */
  let drawn = [];

  body.addEventListener("click", ({ target }) => {
    const index = drawn.findIndex(({ element }) => target instanceof Node && element.contains(target));
    // The page comes back to this row when the game is closed.
    for (const [place, { button }] of drawn.entries()) button.toggleAttribute("data-home", place === index);
    if (shown[index]) open(shown[index]);
  });

  return onChange((rows, texts) => {
    if (rows.length !== drawn.length) {
      drawn = rows.map(createRow);
      body.replaceChildren(...drawn.map(({ element }) => element));
    }
    shown = rows;
    for (const [index, row] of rows.entries()) drawn[index]?.draw(row, texts);
    drawTotals(rows, texts);
  });
}
