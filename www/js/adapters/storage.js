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

/** @param {() => void} changed Called when another tab writes or erases the text. */
export function watchStore(changed) {
  addEventListener("storage", ({ key }) => {
    if (key === KEY || key === null) changed();
  });
}
