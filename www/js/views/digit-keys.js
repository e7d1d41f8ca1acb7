/** The keys 1 to 9, wherever the focus is. */

/**
 * Where the top row gives its digits only with Shift, as on a French keyboard, the key's place counts.
 * @type {(event: KeyboardEvent) => number | null}
 */
function digitOf({ key, code, shiftKey }) {
  const digit = key.match(/^[1-9]$/)?.[0] ?? (shiftKey ? null : code.match(/^Digit([1-9])$/)?.[1]);
  return digit ? Number(digit) : null;
}

/**
 * A list takes typing too: it jumps to the choice that starts with it.
 * @param {EventTarget | null} target
 */
const takesTyping = (target) =>
  target instanceof Element && target.matches('input:not([type="checkbox"]), select');

/**
 * @param {() => boolean} isWanted
 * @param {(digit: number) => void} handle
 */
export function onDigitKey(isWanted, handle) {
  document.addEventListener("keydown", (event) => {
    const { target, ctrlKey, altKey, metaKey } = event;
    if (ctrlKey || altKey || metaKey || takesTyping(target) || !isWanted()) return;
    const digit = digitOf(event);
    if (digit === null) return;
    event.preventDefault();
    handle(digit);
  });
}
