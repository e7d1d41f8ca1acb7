/** `Remember on this device`, and the question before it erases. */

/** @import { CreateView } from "../../dom/view.js" */
import { modalDialog } from "../../dom/dialog.js";
import { find, onClicks, setText, show } from "../../dom/ids.js";
import { close, isRemembering } from "../../logic/state.js";
import { askToErase } from "./actions.js";

/** @type {CreateView} */
export function erasingView({ bind, remember, erase }) {
  const box = find("remember", HTMLInputElement);
  const [ask, keep] = [bind(askToErase), bind(close)];
  const showDialog = modalDialog("erase-dialog", keep);

  box.addEventListener("change", () => (box.checked ? remember() : ask()));
  onClicks({ "erase-unread": ask, "keep-data": keep, erase });

  return (state, texts) => {
    const { memory, mode } = state;
    box.checked = isRemembering(state);
    setText("memory-fault", memory === "on" || memory === "off" ? "" : texts.notices[memory]);
    show("erase-unread", memory === "damaged" || memory === "newer");
    showDialog(mode.kind === "erasing");
  };
}
