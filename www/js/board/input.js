/** Mouse, touch and keyboard on a grid of cells. */

/** @import { Size } from "./drawing.js" */
import { placeOf } from "./drawing.js";

/**
 * Hears of a chosen cell. `unsure` is a touch on a cell that is too small to hit for certain.
 * @typedef {(cell: number, unsure: boolean) => void} Choose
 */

/** A finger cannot be trusted to hit a cell that is narrower than this. */
const SURE_TOUCH_PX = 40;

/**
 * The place to which a key takes the focus, if it is such a key.
 * @type {(event: KeyboardEvent, from: number, size: Size) => number | undefined}
 */
function destination({ key, ctrlKey }, from, { rows, columns }) {
  const [column, size] = [from % columns, rows * columns];
  return {
    ArrowLeft: column > 0 ? from - 1 : from,
    ArrowRight: column < columns - 1 ? from + 1 : from,
    ArrowUp: from >= columns ? from - columns : from,
    ArrowDown: from + columns < size ? from + columns : from,
    Home: ctrlKey ? 0 : from - column,
    End: ctrlKey ? size - 1 : from - column + columns - 1,
    PageUp: column,
    PageDown: size - columns + column,
  }[key];
}

/**
 * @param {HTMLElement} grid
 * @param {() => Size & { buttons: HTMLElement[] }} layout Gives the cells that the grid has now.
 * @param {Choose} choose
 */
export function listenToGrid(grid, layout, choose) {
  let pointer = "";

  /** @param {Event} event */
  const cellOf = ({ target }) => (target instanceof HTMLElement ? layout().buttons.indexOf(target) : -1);

  grid.addEventListener("pointerdown", ({ pointerType }) => {
    pointer = pointerType;
  });

  grid.addEventListener("click", (event) => {
    const cell = cellOf(event);
    const button = layout().buttons[cell];
    // A click from the keyboard has no count of presses.
    const isTouch = pointer === "touch" && event.detail > 0;
    if (button) choose(cell, isTouch && button.offsetWidth < SURE_TOUCH_PX);
  });

  // The grid is one tab stop: the cell that last had the focus.
  grid.addEventListener("focusin", (event) => {
    const button = layout().buttons[cellOf(event)];
    if (!button) return;
    grid.querySelector('[tabindex="0"]')?.setAttribute("tabindex", "-1");
    button.setAttribute("tabindex", "0");
  });

  grid.addEventListener("keydown", (event) => {
    const size = layout();
    const to = destination(event, placeOf(size, cellOf(event)), size);
    if (to === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    size.buttons[placeOf(size, to)]?.focus();
  });
}
