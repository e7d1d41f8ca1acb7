/** The board: an ARIA grid of buttons, built once for each size and then patched. */

/** @import { Cell } from "../logic/cells.js" */
/** @import { Game } from "../logic/game.js" */
/** @import { Texts } from "../texts/en.js" */
/** @import { View } from "./actions.js" */
import { shownCells } from "../logic/cells.js";
import { isDense, isThreeByThree } from "../logic/game.js";
import { isComputersTurn } from "../logic/round.js";
import { activeRound, canMove, shownGame } from "../logic/state.js";
import { boardName } from "../texts/commentary.js";
import { bindBoardInput } from "./board-input.js";
import { byId, find, html, onChange, setAttributes } from "./dom.js";
import { gridLines, markIcon, viewBox, winLine } from "./drawing.js";

const VALUE_SIGNS = { win: "+", draw: "=", lose: "−" };

/**
 * Lays out an empty board, and returns its buttons.
 * @param {Game} game
 */
function build(game) {
  const { rows, columns, names } = game;
  const isNamed = !isThreeByThree(game);
  const middle = Math.floor(rows / 2) * columns + Math.floor(columns / 2);
  const buttons = names.map((_, cell) =>
    html("button", {
      type: "button",
      tabindex: cell === middle ? 0 : -1,
      "data-cell": cell,
      "data-key": isNamed ? null : cell + 1,
    }),
  );
  const cells = buttons.map((button) => html("div", { role: "gridcell" }, button));
  const lines = Array.from({ length: rows }, (_, row) => cells.slice(row * columns, (row + 1) * columns));
  byId("board").replaceChildren(...lines.map((line) => html("div", { role: "row" }, ...line)));

  /** @type {(id: string, labels: string[]) => void} */
  const label = (id, labels) =>
    byId(id).replaceChildren(...(isNamed ? labels : []).map((text) => html("span", {}, text)));
  label(
    "column-names",
    names.slice(0, columns).map((name) => name.charAt(0)),
  );
  label(
    "row-names",
    lines.map((_, row) => String(row + 1)),
  );

  const sheet = byId("sheet");
  sheet.classList.toggle("named", isNamed);
  sheet.classList.toggle("dense", isDense(game));
  sheet.style.setProperty("--rows", String(rows));
  sheet.style.setProperty("--columns", String(columns));
  for (const id of ["ruling", "strike"]) setAttributes(find(id, SVGElement), { viewBox: viewBox(game) });
  setAttributes(find("grid-lines", SVGElement), { d: gridLines(game) });
  return buttons;
}

/** @type {(cell: Cell, texts: Texts) => string} */
function spoken({ name, mark, note, value, winning }, texts) {
  const remarks = [value && texts.values[value], note && texts.cellNotes[note], winning && texts.winningLine];
  return [name, mark ?? texts.empty, ...remarks].filter(Boolean).join(", ");
}

/**
 * Returns how to draw one cell. A mark that stays is left alone, so that it draws in only once.
 * @type {(button: HTMLElement, dense: boolean) => (cell: Cell, open: boolean, texts: Texts) => void}
 */
function cellPainter(button, dense) {
  const drawContent = onChange((/** @type {Cell["mark"]} */ mark, /** @type {string | null} */ label) => {
    button.replaceChildren(...(mark ? [markIcon(mark)] : []), ...(label ? [html("span", {}, label)] : []));
  });
  return (cell, open, texts) => {
    const { mark, ghost, note, value, winning } = cell;
    drawContent(mark ?? (value ? null : ghost), value && (dense ? VALUE_SIGNS : texts.values)[value]);
    setAttributes(button, {
      "data-mark": mark,
      "data-note": note,
      "data-value": value,
      "data-winning": winning ? "" : null,
      "aria-disabled": !open || mark !== null,
      "aria-label": spoken(cell, texts),
    });
  };
}

/** @type {View} */
export function boardView(actions) {
  const useBoard = bindBoardInput(actions.pick);
  /** @type {ReturnType<typeof cellPainter>[]} */
  let painters = [];
  let builtFor = "";
  let struck = "";

  return (state, texts) => {
    const game = shownGame(state);
    if (builtFor !== game.board) {
      const buttons = build(game);
      useBoard(game, buttons);
      painters = buttons.map((button) => cellPainter(button, isDense(game)));
      builtFor = game.board;
    }
    if (struck !== game.position) find("strike", SVGElement).replaceChildren(...winLine(game));
    struck = game.position;

    const open = canMove(state);
    for (const [index, cell] of shownCells(state).entries()) painters[index]?.(cell, open, texts);
    setAttributes(byId("board"), {
      "aria-label": `${texts.labels.board}, ${boardName(game.board, texts)}`,
      "aria-busy": isComputersTurn(activeRound(state)),
    });
  };
}
