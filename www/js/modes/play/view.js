/** The coach's buttons under the board. */

/** @import { CreateView } from "../../dom/view.js" */
import { setAttributes } from "../../dom/elements.js";
import { byId, enable, onClicks, show } from "../../dom/ids.js";
import { isOver } from "../../logic/game.js";
import { atBoardOf, isPlaying } from "../../logic/mode.js";
import { hasMoved } from "../../logic/round.js";
import { activeRound } from "../../logic/state.js";
import { askHint, toggleValues, undo } from "./actions.js";
import { canMove } from "./logic.js";

/** @type {CreateView} */
export function playView({ bind }) {
  onClicks({ undo: bind(undo), hint: bind(askHint), values: bind(toggleValues) });

  return (state) => {
    const round = activeRound(state);
    show("coach-tools", isPlaying(atBoardOf(state.mode)));
    show("hint", !isOver(round.game));
    show("values", !isOver(round.game));
    enable("undo", hasMoved(round));
    enable("hint", canMove(state));
    setAttributes(byId("values"), { "aria-pressed": round.showValues });
  };
}
