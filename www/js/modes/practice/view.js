/** @import { CreateView } from "../../dom/view.js" */
import { onClicks, show } from "../../dom/ids.js";
import { practiceIn } from "../../logic/state.js";
import { returnFromPractice } from "./actions.js";

/** @type {CreateView} */
export function practiceView({ bind }) {
  onClicks({ "leave-practice": bind(returnFromPractice) });
  return (state) => show("leave-practice", practiceIn(state) !== null);
}
