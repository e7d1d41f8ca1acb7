/** The coach's buttons under the board, and the other parts that only a round has. */

/** @import { CreateView } from "../../dom/view.js" */
import { setAttributes } from "../../dom/elements.js";
import { byId, enable, onClicks, show } from "../../dom/ids.js";
import { isOver } from "../../logic/game.js";
import { isInOpening } from "../../logic/match.js";
import { atBoardOf, isPlaying } from "../../logic/mode.js";
import { activeRound } from "../../logic/state.js";
import { explainHint, openReview } from "../analysis/actions.js";
import { askHint, toggleValues, undo } from "./actions.js";
import { canMove, canUndo, shownHint } from "./logic.js";

/** @type {CreateView} */
export function playView({ bind }) {
  onClicks({
    undo: bind(undo),
    hint: bind(askHint),
    values: bind(toggleValues),
    review: bind(openReview),
    "why-hint": bind(explainHint),
  });

  return (state) => {
    const round = activeRound(state);
    for (const id of ["coach-tools", "standing", "list-in-game", "round-tools"])
      show(id, isPlaying(atBoardOf(state.mode)));
    // `Why?` takes the place of `Hint`, which has no more to give, and its focus too.
    const [isHinted, hadFocus] = [shownHint(state) !== null, document.activeElement === byId("hint")];
    show("why-hint", isHinted);
    if (isHinted && hadFocus) byId("why-hint").focus();
    show("hint", !isOver(round.game) && !isHinted);
    show("values", !isOver(round.game) && !isInOpening(round.game));
    show("review", isOver(round.game));
    enable("undo", canUndo(round));
    enable("hint", canMove(state));
    setAttributes(byId("values"), { "aria-pressed": round.showValues });
  };
}
