/** The switch that puts row 1 at the bottom. The settings and the analysis each have it. */

/** @import { CreateView } from "../dom/view.js" */
import { setFlipped } from "../actions/settings.js";
import { find, show } from "../dom/ids.js";
import { isThreeByThree } from "../logic/game.js";
import { shownGame } from "../logic/state.js";

/** @type {CreateView} */
export function flippingView({ bind }) {
  const flip = bind(setFlipped);
  const switches = ["flipped", "analysis-flipped"].map((id) => find(id, HTMLInputElement));
  for (const box of switches) box.addEventListener("change", () => flip(box.checked));

  return (state) => {
    for (const box of switches) box.checked = state.flipped;
    for (const id of ["flipping", "analysis-flipping"]) show(id, !isThreeByThree(shownGame(state)));
  };
}
