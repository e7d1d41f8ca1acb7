const KEY = "tic-tac-toe";

/**
 * @typedef {object} Store One text that every tab shares. Each method throws where storage is blocked.
 * @property {() => string | null} read
 * @property {(text: string) => void} write
 * @property {() => void} erase
 */

/** @type {Store} */
export const localStore = {
  read: () => localStorage.getItem(KEY),
  write: (text) => localStorage.setItem(KEY, text),
  erase: () => localStorage.removeItem(KEY),
};

/** @param {() => void} changed Called when another tab may have written or erased the text. */
export function watchStore(changed) {
  addEventListener("storage", ({ key }) => {
    if (key === KEY || key === null) changed();
  });
  // A tab that the browser had put to sleep has missed those events.
  document.addEventListener("visibilitychange", () => document.hidden || changed());
}
