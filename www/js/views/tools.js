/** The buttons under the board: the coach's, or the review's. */

/** @import { View } from "./actions.js" */
import { isOver } from "../logic/game.js";
import { canPlayOn } from "../logic/review.js";
import { hasMoved } from "../logic/round.js";
import { activeRound, canMove } from "../logic/state.js";
import { byId, enable, onClicks, setAttributes, show } from "./dom.js";

/** @type {View} */
export function toolsView(actions) {
  let step = 0;
  onClicks({
    undo: actions.undo,
    hint: actions.askHint,
    values: actions.toggleValues,
    "leave-practice": actions.leavePractice,
    "next-round": actions.nextRound,
    review() {
      actions.openReview();
      byId("step-back").focus();
    },
    "step-back": () => actions.stepReview(step - 1),
    "step-forward": () => actions.stepReview(step + 1),
    "play-on": actions.playOn,
    "close-review"() {
      actions.closeReview();
      byId("review").focus();
    },
  });

  return (state) => {
    const { review, practice } = state;
    const round = activeRound(state);
    const over = isOver(round.game);
    show("coach-tools", !review);
    show("hint", !over);
    show("values", !over);
    show("review", over);
    show("leave-practice", practice !== null && !round.ended);
    show("next-round", round.ended);
    enable("undo", hasMoved(round));
    enable("hint", canMove(state));
    setAttributes(byId("values"), { "aria-pressed": round.showValues });

    show("review-tools", review !== null);
    if (!review) return;
    step = review.shown.moves.length;
    enable("step-back", step > 0);
    enable("step-forward", step < round.game.moves.length);
    enable("play-on", canPlayOn(review));
  };
}
