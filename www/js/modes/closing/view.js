/** Asks for the name that goes on the top 10. */

/** @import { CreateView } from "../../dom/view.js" */
import { modalDialog } from "../../dom/dialog.js";
import { setAttributes } from "../../dom/elements.js";
import { find, onClicks, onSubmit, setText } from "../../dom/ids.js";
import { tally } from "../../logic/run.js";
import { close, isTop10Kept } from "../../logic/state.js";
import { saveName, skipName } from "./actions.js";
import { placeOfRun } from "./logic.js";

/** @type {CreateView} */
export function closingView({ bind }) {
  const input = find("name", HTMLInputElement);
  const [save, keepPlaying] = [bind(saveName), bind(close)];
  const showDialog = modalDialog("name-dialog", keepPlaying);

  onSubmit("name-form", () => {
    // If the name is refused, the focus is where it is needed.
    input.focus();
    save(input.value);
  });
  onClicks({ "skip-name": bind(skipName), "keep-playing": keepPlaying });

  return (state, texts) => {
    const { mode } = state;
    if (mode.kind === "closing") {
      setText("name-title", texts.qualified(tally(state.run).points, placeOfRun(state)));
      setText("name-fault", mode.fault ? texts.nameFaults[mode.fault] : "");
      setText("name-lasting", texts.top10Lasts(isTop10Kept(state)));
      setAttributes(input, { "aria-invalid": mode.fault !== null });
    } else {
      input.value = "";
    }
    showDialog(mode.kind === "closing");
  };
}
