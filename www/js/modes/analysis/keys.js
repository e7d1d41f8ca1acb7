/** The keys that step through an analysis. */

/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity };
/**
 * Elsewhere these scroll the page.
 * @type {Record<string, number>}
 */
const SLIDER_STEPS = { ...STEPS, ArrowDown: -1, ArrowUp: 1 };

/**
 * On the board these keys move between cells, for a player who came there by keyboard. A click also leaves
 * the focus on a cell, but that player expects them to step.
 * @param {HTMLElement} board
 * @param {() => boolean} isWanted
 * @param {{ step: (steps: number) => void, escape: () => void }} handle
 */
export function onStepKeys(board, isWanted, handle) {
  let wasClicked = false;
  board.addEventListener("pointerdown", () => {
    wasClicked = true;
  });

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const { key, target, ctrlKey, altKey, metaKey, shiftKey } = event;
    if (!(target instanceof Element)) return;
    const steps = (target.matches('[role="slider"]') ? SLIDER_STEPS : STEPS)[key];
    if (steps === undefined) wasClicked = false;
    if (ctrlKey || altKey || metaKey || shiftKey || !isWanted()) return;
    if (key === "Escape") return handle.escape();
    const hasOwnUse =
      target.matches('input:not([type="checkbox"]), select') || (board.contains(target) && !wasClicked);
    if (steps === undefined || hasOwnUse) return;
    event.preventDefault();
    event.stopPropagation();
    handle.step(steps);
  }
  document.addEventListener("keydown", onKey, true);
}
