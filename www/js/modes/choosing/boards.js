/** The tiles of the usual boards, and the fields for any other size and rule. */

/** @import { ReadNumber } from "../../dom/number-form.js" */
/** @import { Texts } from "../../texts/en.js" */
import { boardOfSize, gameAt } from "../../core/game.js";
import { html, onChange, setAttributes } from "../../dom/elements.js";
import { byId, find, show } from "../../dom/ids.js";
import { numberIn } from "../../dom/number-form.js";
import { BOARDS } from "../../logic/settings.js";
import { boardName, sizeName } from "../../texts/phrases.js";

const OTHER_SIZE = "other";
const MAX_SIDE = 26;

/**
 * The board that the fields describe, or null if one of them is out of range.
 * @type {(read: ReadNumber) => string | null}
 */
function boardInFields(read) {
  const rows = read("rows", MAX_SIDE);
  const columns = rows && read("columns", MAX_SIDE);
  const toWin = rows && columns && read("to-win", Math.max(rows, columns));
  return rows && columns && toWin
    ? boardOfSize(rows, columns, toWin, find("exact", HTMLInputElement).checked)
    : null;
}

/** @param {string} board */
function fillFields(board) {
  const { rows, columns, toWin, exact } = gameAt(board);
  for (const [id, number] of Object.entries({ rows, columns, "to-win": toWin }))
    find(id, HTMLInputElement).value = String(number);
  find("exact", HTMLInputElement).checked = exact;
}

/** @param {(board: string) => void} choose */
export function createBoardTiles(choose) {
  const tiles = [...BOARDS, OTHER_SIZE].map((value) => {
    const radio = /** @type {HTMLInputElement} */ (html("input", { type: "radio", name: "board", value }));
    const [size, goal] = [html("b"), html("span")];
    return { value, radio, size, goal, label: html("label", {}, radio, size, goal) };
  });
  byId("board-choice").append(...tiles.map(({ label }) => label));
  const chosen = () => tiles.find(({ radio }) => radio.checked)?.value;

  /** @type {(value: string, board: string) => void} */
  function check(value, board) {
    for (const { radio } of tiles) radio.checked = radio.value === value;
    show("size-fields", value === OTHER_SIZE);
    fillFields(board);
  }

  byId("board-choice").addEventListener("change", () => {
    const value = chosen() ?? OTHER_SIZE;
    if (value === OTHER_SIZE) return show("size-fields", true);
    check(value, value);
    choose(value);
  });
  // The list of opponents follows the board while it is typed.
  byId("size-fields").addEventListener("input", () => {
    const board = boardInFields(numberIn);
    if (board) choose(board);
  });

  return {
    /** @param {string} board */
    start: (board) => check(BOARDS.includes(board) ? board : OTHER_SIZE, board),
    read: boardInFields,
    translate: onChange((/** @type {Texts} */ texts) => {
      for (const { value, radio, size, goal } of tiles) {
        const game = value === OTHER_SIZE ? null : gameAt(value);
        size.textContent = game ? sizeName(game) : "…";
        goal.textContent = game ? texts.shortGoal(game.toWin, game.exact) : texts.labels.otherSize;
        setAttributes(radio, { "aria-label": game ? boardName(game, texts) : texts.labels.otherSize });
      }
    }),
  };
}
