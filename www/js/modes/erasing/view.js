/** The question before everything is erased. */

/** @import { CreateView } from "../../dom/view.js" */
import { modalDialog } from "../../dom/dialog.js";
import { onClicks } from "../../dom/ids.js";
import { close } from "../../logic/state.js";
import { askToErase } from "./actions.js";

/** @type {CreateView} */
export function erasingView({ bind, myGames }) {
  const keep = bind(close);
  const showDialog = modalDialog("erase-dialog", keep);
  onClicks({ "ask-erase": bind(askToErase), "keep-data": keep, erase: myGames.eraseAll });
  return ({ mode }) => showDialog(mode.kind === "erasing");
}
