/**
 * @typedef {object} Slot One text in the browser's storage, which may be blocked or full.
 * @property {() => string | null} read
 * @property {(text: string | null) => boolean} write Null removes it. Returns whether the browser agreed.
 */

/** @type {(storage: () => Storage, key: string) => Slot} */
const slotIn = (storage, key) => ({
  read() {
    try {
      return storage().getItem(key);
    } catch {
      return null;
    }
  },
  write(text) {
    try {
      if (text === null) storage().removeItem(key);
      else storage().setItem(key, text);
      return true;
    } catch {
      return false;
    }
  },
});

/** The tab's own state and study, and what versions 1 to 4 stored. */
export const SLOTS = {
  tab: slotIn(() => sessionStorage, "tic-tac-toe/tab"),
  study: slotIn(() => sessionStorage, "tic-tac-toe/study"),
  earlier: slotIn(() => localStorage, "tic-tac-toe"),
};
