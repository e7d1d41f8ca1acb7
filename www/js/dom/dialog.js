import { find } from "./ids.js";

/**
 * Ties a modal dialog to the state, and returns how to open and close it.
 * @param {string} id
 * @param {() => void} cancel Called when the player closes it, as with Escape.
 * @param {() => void} [opened]
 * @returns {(isWanted: boolean) => void}
 */
export function modalDialog(id, cancel, opened) {
  const dialog = find(id, HTMLDialogElement);
  let wanted = false;

  dialog.addEventListener("cancel", () => cancel());
  // A browser may close a dialog without `cancel`. `close` comes late, perhaps after the next opening.
  dialog.addEventListener("close", () => wanted && !dialog.open && cancel());

  return (isWanted) => {
    wanted = isWanted;
    if (!wanted) return dialog.close();
    if (dialog.open) return;
    dialog.showModal();
    opened?.();
  };
}
