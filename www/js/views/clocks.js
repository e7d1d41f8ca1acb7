/** @import { CreateView } from "../dom/view.js" */
import { byId, show } from "../dom/ids.js";
import { atBoardOf } from "../logic/mode.js";
import { createClockFaces } from "./clock-faces.js";

/**
 * The round's clocks run behind other views too, so low time is told wherever the player is.
 * @type {CreateView}
 */
export function clocksView() {
  const draw = createClockFaces(byId("clocks"), byId("announcer"));
  return ({ mode, round }, texts) => {
    const { game, opponent } = round;
    show("clocks", game.clock !== null && atBoardOf(mode).kind === "play");
    draw({ ...round, level: opponent.kind === "computer" ? opponent.level : null }, texts);
  };
}
