/**
 * The board component: an ARIA grid of buttons, built once for each size and then patched. It knows no
 * rules and no words, and touches nothing outside its root, so a page may hold any number of boards.
 */

/** @import { Glyph, Shape, Size, Strike } from "./drawing.js" */
/** @import { Choose } from "./input.js" */
import { html, onChange, setAttributes, svg } from "../dom/elements.js";
import {
  foulLines,
  gridLines,
  markIcon,
  pairLinks,
  placeOf,
  shapeIcon,
  starPoints,
  strikeThrough,
  viewBox,
} from "./drawing.js";
import { listenToGrid } from "./input.js";

/**
 * @typedef {object} BoardLabels
 * @property {{ columns: string[], rows: string[] } | null} axes The names along the edges.
 * @property {boolean} dense The cells are too small for words.
 */

/** @typedef {Size & BoardLabels} Layout */

/**
 * An annotation, drawn over whatever else the cell holds.
 * @typedef {object} Markup
 * @property {Shape | null} shape
 * @property {string | null} label
 * @property {boolean} isBranch A line of play starts on the cell.
 */

/**
 * @typedef {object} Cell
 * @property {string} label What a screen reader says.
 * @property {Glyph | null} mark
 * @property {boolean} enabled
 * @property {boolean} [forbidden]
 * @property {Glyph | null} [ghost] A faint mark, in a cell that has none.
 * @property {string | null} [text] Written in the cell.
 * @property {number | null} [number] Of the move, written on its mark or its ghost.
 * @property {Markup} [markup]
 * @property {string | null} [key] The key that chooses it, shown while the keyboard is on the board.
 * @property {string | null} [note] This and `value` are for the styles, as `data-note` and `data-value`.
 * @property {string | null} [value]
 */

/**
 * @typedef {object} Picture
 * @property {string} label What a screen reader calls the board.
 * @property {Layout} layout
 * @property {Cell[]} cells In reading order.
 * @property {Strike | null} [strike]
 * @property {number[][]} [fouls] Lines of cells, which show why a move is forbidden.
 * @property {[number, number][]} [pairs] Cells that are drawn linked.
 * @property {boolean} [busy]
 */

/** When one of these changes, the cells are built anew. */
const SIZE_FIELDS = /** @type {const} */ (["rows", "columns", "flipped", "black"]);

/**
 * Keeps one child of `parent` in step with a value, or leaves it out.
 * @type {<T>(parent: Element, create: (value: T) => Element) => (value: T | null) => void}
 */
function slot(parent, create) {
  /** @type {Element | undefined} */
  let child;
  return onChange((value) => {
    child?.remove();
    child = value === null ? undefined : parent.appendChild(create(value));
  });
}

/** @type {(button: HTMLElement) => (markup: Markup | undefined) => void} */
function markupPainter(button) {
  const drawShape = slot(button, shapeIcon);
  const drawLabel = slot(button, (/** @type {string} */ label) =>
    html("em", { class: `letters-${Math.min([...label].length, 3)}` }, label),
  );
  const drawBranch = slot(button, () => html("i", { class: "branch" }));
  return (markup) => {
    drawShape(markup?.shape ?? null);
    drawLabel(markup?.label ?? null);
    drawBranch(markup?.isBranch || null);
  };
}

/**
 * Returns how to draw one cell. A mark that stays is left alone, so that it draws in only once.
 * @type {(button: HTMLElement, black: Size["black"]) => (cell: Cell, struck: boolean) => void}
 */
function cellPainter(button, black) {
  const drawGlyph = slot(button, (/** @type {Glyph} */ glyph) => markIcon(glyph, black));
  const drawCross = slot(button, () => html("i", { class: "forbidden" }));
  const drawText = slot(button, (/** @type {string} */ text) =>
    html("span", text.length > 2 ? { class: "long" } : {}, text),
  );
  const drawNumber = slot(button, (/** @type {number} */ number) =>
    html("b", { class: `digits-${String(number).length}` }, String(number)),
  );
  const drawMarkup = markupPainter(button);
  return (cell, struck) => {
    const { label, mark, enabled, ghost = null, text = null, number = null } = cell;
    const { key = null, note = null, value = null } = cell;
    drawGlyph(mark ?? ghost);
    drawCross(cell.forbidden || null);
    drawText(text);
    drawNumber(number);
    drawMarkup(cell.markup);
    setAttributes(button, {
      "data-mark": mark,
      "data-numbered": number === null ? null : (mark ?? ghost),
      "data-forbidden": cell.forbidden ? "" : null,
      "data-key": key,
      "data-note": note,
      "data-value": value,
      "data-winning": struck ? "" : null,
      "aria-disabled": !enabled,
      "aria-label": label,
    });
  };
}

function createParts() {
  const unspoken = { "aria-hidden": true };
  const lines = svg("path", { class: "grid-lines" });
  const stars = svg("path", { class: "star-points" });
  const layers = {
    columnNames: html("div", { class: "column-names", ...unspoken }),
    rowNames: html("div", { class: "row-names", ...unspoken }),
    ruling: svg("svg", { class: "ruling", ...unspoken }, lines, stars),
    strike: svg("svg", { class: "strike", ...unspoken }),
    grid: html("div", { class: "grid", role: "grid" }),
  };
  return { ...layers, lines, stars, sheet: html("div", { class: "sheet" }, ...Object.values(layers)) };
}

/**
 * Fills the grid with empty cells, and returns their buttons.
 * @type {(grid: HTMLElement, size: Size) => HTMLElement[]}
 */
function createCells(grid, size) {
  const { rows, columns } = size;
  const middle = Math.floor(rows / 2) * columns + Math.floor(columns / 2);
  const buttons = Array.from({ length: rows * columns }, (_, cell) =>
    html("button", { type: "button", tabindex: cell === middle ? 0 : -1, "data-cell": cell }),
  );
  const cells = buttons.map((button) => html("div", { role: "gridcell" }, button));
  const firstIn = (/** @type {number} */ row) => placeOf(size, row * columns);
  grid.replaceChildren(
    ...Array.from({ length: rows }, (_, row) =>
      html("div", { role: "row" }, ...cells.slice(firstIn(row), firstIn(row) + columns)),
    ),
  );
  return buttons;
}

/** @type {(parts: ReturnType<typeof createParts>, layout: Layout) => void} */
function layOut({ sheet, columnNames, rowNames, ruling, lines, stars, strike }, layout) {
  const { rows, columns, flipped, axes, dense } = layout;
  /** @param {string[]} names */
  const spans = (names = []) => names.map((name) => html("span", {}, name));
  columnNames.replaceChildren(...spans(axes?.columns));
  rowNames.replaceChildren(...spans(flipped ? axes?.rows.toReversed() : axes?.rows));

  sheet.classList.toggle("named", axes !== null);
  sheet.classList.toggle("dense", dense);
  sheet.style.setProperty("--rows", String(rows));
  sheet.style.setProperty("--columns", String(columns));
  for (const layer of [ruling, strike]) setAttributes(layer, { viewBox: viewBox(layout) });
  setAttributes(lines, { d: gridLines(layout) });
  setAttributes(stars, { d: starPoints(layout) || null });
}

/**
 * @param {HTMLElement} root The board fills it.
 * @param {Choose} choose Hears of every cell chosen, enabled or not.
 */
export function createBoard(root, choose) {
  const parts = createParts();
  /** @type {Size & { buttons: HTMLElement[] }} */
  let shown = { rows: 0, columns: 0, buttons: [] };
  /** @type {ReturnType<typeof cellPainter>[]} */
  let painters = [];
  let [drawnLayout, drawnStrike] = ["", ""];

  root.replaceChildren(parts.sheet);
  listenToGrid(parts.grid, () => shown, choose);

  /** @param {Picture} picture */
  function draw({ label, layout, cells, strike = null, fouls = [], pairs = [], busy = false }) {
    const [newLayout, newStrike] = [JSON.stringify(layout), JSON.stringify([layout, strike, fouls, pairs])];
    if (newLayout !== drawnLayout) layOut(parts, layout);
    if (SIZE_FIELDS.some((field) => layout[field] !== shown[field])) {
      shown = { ...layout, buttons: createCells(parts.grid, layout) };
      painters = shown.buttons.map((button) => cellPainter(button, layout.black));
      setAttributes(root, { "data-black": layout.black ?? null });
    }
    if (newStrike !== drawnStrike)
      parts.strike.replaceChildren(
        ...strikeThrough(layout, strike),
        ...foulLines(layout, fouls),
        ...pairLinks(layout, pairs),
      );
    [drawnLayout, drawnStrike] = [newLayout, newStrike];

    for (const [index, cell] of cells.entries())
      painters[index]?.(cell, Boolean(strike?.cells.includes(index)));
    setAttributes(parts.grid, { "aria-label": label, "aria-busy": busy });
  }

  /** @param {number} cell */
  const focus = (cell) => shown.buttons[cell]?.focus();

  return { parts, draw, focus };
}
