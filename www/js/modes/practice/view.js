/** @import { CreateView } from "../../dom/view.js" */
import { onClicks, show } from "../../dom/ids.js";
import { practiceIn } from "../../logic/state.js";
import { leavePractice } from "./actions.js";

/** @type {CreateView} */
export function practiceView({ bind }) {
  onClicks({ "leave-practice": bind(leavePractice) });
  return (state) => show("leave-practice", practiceIn(state) !== null);
}
