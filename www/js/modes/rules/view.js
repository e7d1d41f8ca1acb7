/** @import { CreateView } from "../../dom/view.js" */
/** @import { Texts } from "../../texts/en.js" */
import { modalDialog } from "../../dom/dialog.js";
import { html, onChange } from "../../dom/elements.js";
import { byId, onClicks } from "../../dom/ids.js";
import { close } from "../../logic/state.js";
import { openRules } from "./actions.js";

/** @type {CreateView} */
export function rulesView({ bind }) {
  onClicks({ "show-rules": bind(openRules), "close-rules": bind(close) });
  // Reading starts from the top, and not from the button at the end.
  const showDialog = modalDialog("rules-dialog", bind(close), () => byId("rules-title").focus());
  const draw = onChange((/** @type {Texts} */ texts) => {
    byId("rules").replaceChildren(...texts.rules.map((rule) => html("li", {}, rule)));
  });

  return (state, texts) => {
    draw(texts);
    showDialog(state.mode.kind === "rules");
  };
}
