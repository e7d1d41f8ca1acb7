/** `Remember on this device`, and the question before it erases. */

/** @import { View } from "./actions.js" */
import { isRemembering } from "../logic/state.js";
import { find, onClicks, setText, show } from "./dom.js";

/** @type {View} */
export function rememberView(actions) {
  const box = find("remember", HTMLInputElement);
  const dialog = find("erase-dialog", HTMLDialogElement);

  box.addEventListener("change", () => {
    if (box.checked) return actions.remember();
    box.checked = true;
    dialog.showModal();
  });
  onClicks({
    "erase-unread": () => dialog.showModal(),
    "keep-data": () => dialog.close(),
    erase() {
      dialog.close();
      actions.forget();
    },
  });

  return (state, texts) => {
    const { memory } = state;
    box.checked = isRemembering(state);
    setText("memory-fault", memory === "on" || memory === "off" ? "" : texts.notices[memory]);
    show("erase-unread", memory === "damaged" || memory === "newer");
  };
}
