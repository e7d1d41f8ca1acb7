/** Asks for the name that goes on the top 10. */

/** @import { View } from "./actions.js" */
import { tally } from "../logic/run.js";
import { currentList } from "../logic/state.js";
import { placeFor } from "../logic/top10.js";
import { find, onClicks, onSubmit, setAttributes, setText } from "./dom.js";

/** @type {View} */
export function nameDialogView(actions) {
  const dialog = find("name-dialog", HTMLDialogElement);
  const input = find("name", HTMLInputElement);

  onSubmit("name-form", () => {
    actions.saveName(input.value);
    if (dialog.open) input.focus();
  });
  onClicks({ "skip-name": actions.skipName, "keep-playing": actions.keepPlaying });
  dialog.addEventListener("cancel", () => actions.keepPlaying());
  // A browser may close a dialog without `cancel`. `close` comes late, perhaps after the next opening.
  dialog.addEventListener("close", () => dialog.open || actions.keepPlaying());

  return (state, texts) => {
    const { closing } = state;
    if (!closing) return dialog.close();
    const { points } = tally(state.run);
    setText("name-title", texts.qualified(points, placeFor(currentList(state), points)));
    setText("name-fault", closing.fault ? texts.nameFaults[closing.fault] : "");
    setAttributes(input, { "aria-invalid": closing.fault !== null });
    if (dialog.open) return;
    input.value = "";
    dialog.showModal();
  };
}
