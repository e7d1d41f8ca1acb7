/** The keys that move through an analysis. */

import { isTextField } from "../../dom/typing.js";

/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity };
/** @type {Record<string, number>} */
const SLIDER_STEPS = { ...STEPS, ArrowDown: -1, ArrowUp: 1 };
/**
 * These scroll the page as usual, unless the move on the board has alternatives.
 * @type {Record<string, number>}
 */
const LINE_SWITCHES = { ArrowUp: -1, ArrowDown: 1 };

/**
 * @typedef {object} KeyHandlers
 * @property {() => boolean} isActive
 * @property {() => boolean} hasAlternatives
 * @property {(count: number) => void} step
 * @property {(direction: number) => void} switchLine
 * @property {() => void} escape
 * @property {() => void} undo
 */

/**
 * On the board these keys move between cells, for a player who came there by keyboard. A click also leaves
 * the focus on a cell, but that player expects them to step.
 * @type {(board: HTMLElement, handle: KeyHandlers) => void}
 */
export function onStepKeys(board, handle) {
  let wasClicked = false;
  board.addEventListener("pointerdown", () => {
    wasClicked = true;
  });

  /** @type {(key: string, target: Element) => (() => void) | null} */
  function actionFor(key, target) {
    const count = (target.matches('[role="slider"]') ? SLIDER_STEPS : STEPS)[key];
    if (count !== undefined) return () => handle.step(count);
    const direction = LINE_SWITCHES[key];
    const canSwitch = direction !== undefined && !target.matches('[role="note"]') && handle.hasAlternatives();
    return canSwitch ? () => handle.switchLine(direction) : null;
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const { key, target, ctrlKey, altKey, metaKey, shiftKey } = event;
    if (!(target instanceof Element)) return;
    const action = actionFor(key, target);
    if (!action) wasClicked = false;
    if (altKey || shiftKey || !handle.isActive()) return;
    if (ctrlKey || metaKey) return key === "z" && !isTextField(target) ? handle.undo() : undefined;
    if (key === "Escape") return handle.escape();
    const hasOwnUse =
      isTextField(target) || target.matches("select") || (board.contains(target) && !wasClicked);
    if (!action || hasOwnUse) return;
    event.preventDefault();
    event.stopPropagation();
    action();
  }
  document.addEventListener("keydown", onKey, true);
}
