/** The button that opens the review, and the review's own. */

/** @import { CreateView } from "../../dom/view.js" */
import { byId, enable, onClicks, show } from "../../dom/ids.js";
import { isOver } from "../../logic/game.js";
import { atBoardOf } from "../../logic/mode.js";
import { activeRound, close } from "../../logic/state.js";
import { openReview, playOn, stepReview } from "./actions.js";
import { canPlayOn } from "./logic.js";

/** @type {CreateView} */
export function reviewView({ bind }) {
  const [open, stepTo, leave] = [bind(openReview), bind(stepReview), bind(close)];
  let step = 0;
  onClicks({
    review() {
      open();
      byId("step-back").focus();
    },
    "step-back": () => stepTo(step - 1),
    "step-forward": () => stepTo(step + 1),
    "play-on": bind(playOn),
    "close-review"() {
      leave();
      byId("review").focus();
    },
  });

  return (state) => {
    const mode = atBoardOf(state.mode);
    const { game } = activeRound(state);
    show("review", isOver(game));
    show("review-tools", mode.kind === "review");
    if (mode.kind !== "review") return;
    step = mode.shown.moves.length;
    enable("step-back", step > 0);
    enable("step-forward", step < game.moves.length);
    enable("play-on", canPlayOn(mode));
  };
}
