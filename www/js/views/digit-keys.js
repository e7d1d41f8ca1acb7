/** The keys 1 to 9, for the cells of a 3×3 board. */

import { isTextField } from "../dom/typing.js";

/**
 * Where the top row gives its digits only with Shift, as on a French keyboard, the key's place counts.
 * @type {(event: KeyboardEvent) => number | null}
 */
function digitOf({ key, code, shiftKey }) {
  const digit = key.match(/^[1-9]$/)?.[0] ?? (shiftKey ? null : code.match(/^Digit([1-9])$/)?.[1]);
  return digit ? Number(digit) : null;
}

/**
 * A list takes a digit too, if it can jump to a choice that starts with one.
 * @param {EventTarget | null} target
 */
function takesDigits(target) {
  if (target instanceof HTMLSelectElement) return [...target.options].some(({ text }) => /^\d/.test(text));
  return isTextField(target);
}

/**
 * @param {GlobalEventHandlers} scope The keys work while the focus is anywhere in it.
 * @param {() => boolean} isWanted
 * @param {(digit: number) => void} handle
 */
export function onDigitKey(scope, isWanted, handle) {
  scope.addEventListener("keydown", (event) => {
    const { target, ctrlKey, altKey, metaKey } = event;
    if (ctrlKey || altKey || metaKey || takesDigits(target) || !isWanted()) return;
    const digit = digitOf(event);
    if (digit === null) return;
    event.preventDefault();
    handle(digit);
  });
}
