/**
 * Marks the page with `data-keyboard` while the player uses one. A browser shows a focus frame wherever a script has
 * put the focus on a page that nobody has touched, and on the board that looks like a hint.
 */
export function watchKeyboardUse() {
  const mark = (/** @type {boolean} */ isInUse) => () =>
    document.documentElement.toggleAttribute("data-keyboard", isInUse);
  addEventListener("keydown", mark(true), true);
  addEventListener("pointerdown", mark(false), true);
}
