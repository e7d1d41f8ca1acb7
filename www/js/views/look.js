/** The switches for stones and for row 1 at the bottom. A round, a game with a friend and an analysis have both. */

/** @import { CreateView } from "../dom/view.js" */
import { changeLook } from "../actions/settings.js";
import { find } from "../dom/ids.js";
import { isThreeByThree } from "../logic/game.js";
import { allowsStones } from "../logic/look.js";
import { lookIn, shownGame } from "../logic/state.js";

/** @type {CreateView} */
export function lookView({ bind }) {
  const change = bind(changeLook);

  /** @type {(name: "flipped" | "stones") => (isOn: boolean, isShown: boolean) => void} */
  function switchesFor(name) {
    const boxes = [name, `friend-${name}`, `analysis-${name}`].map((id) => find(id, HTMLInputElement));
    for (const box of boxes) box.addEventListener("change", () => change({ [name]: box.checked }));
    return (isOn, isShown) => {
      for (const box of boxes) {
        box.checked = isOn;
        box.parentElement?.toggleAttribute("hidden", !isShown);
      }
    };
  }
  const [drawFlipped, drawStones] = [switchesFor("flipped"), switchesFor("stones")];

  return (state) => {
    const [{ flipped, black }, game] = [lookIn(state), shownGame(state)];
    drawStones(black !== null, allowsStones(game));
    drawFlipped(flipped, black === null && !isThreeByThree(game));
  };
}
