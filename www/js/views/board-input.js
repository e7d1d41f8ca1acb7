/** Mouse, touch and keyboard on the board. */

/** @import { Game } from "../logic/game.js" */
/** @import { Actions } from "./actions.js" */
import { isThreeByThree } from "../logic/game.js";
import { byId } from "./dom.js";

/** A finger cannot be trusted to hit a cell that is narrower than this. */
const SURE_TOUCH_PX = 40;

/**
 * The cell to which a key takes the focus, if it is such a key.
 * @type {(event: KeyboardEvent, from: number, game: Game) => number | undefined}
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

/** @param {KeyboardEvent} event */
function isMeantForBoard({ target, ctrlKey, altKey, metaKey }) {
  const isTyping = target instanceof Element && target.closest("input, select");
  return !(
    ctrlKey ||
    altKey ||
    metaKey ||
    isTyping ||
    byId("game").hidden ||
    document.querySelector("dialog[open]")
  );
}

/**
 * @param {Actions["pick"]} pick
 * @returns {(game: Game, buttons: HTMLElement[]) => void} To be called with each new board.
 */
export function bindBoardInput(pick) {
  const board = byId("board");
  /** @type {Game | undefined} */
  let game;
  /** @type {HTMLElement[]} */
  let buttons = [];
  let pointer = "";

  /** @param {Event} event */
  const cellOf = ({ target }) => (target instanceof HTMLElement ? buttons.indexOf(target) : -1);

  board.addEventListener("pointerdown", ({ pointerType }) => {
    pointer = pointerType;
  });

  board.addEventListener("click", (event) => {
    const button = buttons[cellOf(event)];
    if (!button) return;
    // A click from the keyboard has no count of presses.
    const isTouch = pointer === "touch" && event.detail > 0;
    pick(cellOf(event), isTouch && button.offsetWidth < SURE_TOUCH_PX);
  });

  // The grid is one tab stop: the cell that last had the focus.
  board.addEventListener("focusin", (event) => {
    if (cellOf(event) < 0) return;
    board.querySelector('[tabindex="0"]')?.setAttribute("tabindex", "-1");
    buttons[cellOf(event)]?.setAttribute("tabindex", "0");
  });

  board.addEventListener("keydown", (event) => {
    const to = game && destination(event, cellOf(event), game);
    if (to === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    buttons[to]?.focus();
  });

  document.addEventListener("keydown", (event) => {
    if (!game || !isThreeByThree(game) || !/^[1-9]$/.test(event.key) || !isMeantForBoard(event)) return;
    event.preventDefault();
    const cell = Number(event.key) - 1;
    buttons[cell]?.focus();
    pick(cell);
  });

  return (newGame, newButtons) => {
    game = newGame;
    buttons = newButtons;
  };
}
