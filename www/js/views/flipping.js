/** The switch that puts row 1 at the bottom. A round, a game with a friend and an analysis each have it. */

/** @import { CreateView } from "../dom/view.js" */
import { setFlipped } from "../actions/settings.js";
import { find } from "../dom/ids.js";
import { isThreeByThree } from "../logic/game.js";
import { isFlipped, shownGame } from "../logic/state.js";

/** @type {CreateView} */
export function flippingView({ bind }) {
  const flip = bind(setFlipped);
  const switches = ["flipped", "friend-flipped", "analysis-flipped"].map((id) => find(id, HTMLInputElement));
  for (const box of switches) box.addEventListener("change", () => flip(box.checked));

  return (state) => {
    for (const box of switches) {
      box.checked = isFlipped(state);
      box.parentElement?.toggleAttribute("hidden", isThreeByThree(shownGame(state)));
    }
  };
}
