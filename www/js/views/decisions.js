/** The buttons with which a player takes a colour in Swap2, resigns, or agrees to a draw. */

/** @import { CreateView } from "../dom/view.js" */
/** @import { Proposal } from "../logic/mode.js" */
/** @import { State } from "../logic/state.js" */
import { proposeEnding, takeDecision } from "../actions/board.js";
import { byId, onClicks, show } from "../dom/ids.js";
import { canEndEarly } from "../logic/match.js";
import { atBoardOf, isPlaying } from "../logic/mode.js";
import { activeRound } from "../logic/state.js";
import { transportOf } from "../modes/friend/transport.js";
import { createDecisionRow } from "./decision-row.js";
import { sceneOf } from "./scene.js";

/**
 * The computer takes no offer of a draw.
 * @type {(state: State) => Proposal[]}
 */
function proposalsIn(state) {
  const [mode, { game, opponent }] = [atBoardOf(state.mode), activeRound(state)];
  if (mode.kind === "friend") return transportOf(mode).proposals(state, mode);
  if (!isPlaying(mode) || !canEndEarly(game)) return [];
  return opponent.kind === "person" ? ["resign", "draw"] : ["resign"];
}

/** @type {CreateView} */
export function decisionsView({ bind }) {
  const [row, propose] = [byId("decisions"), bind(proposeEnding)];

  /**
   * The question is under the board, which a phone may have scrolled away from.
   * @param {Proposal} proposal
   */
  function ask(proposal) {
    propose(proposal);
    scrollTo(0, 0);
    row.querySelector("button")?.focus();
  }
  onClicks({ resign: () => ask("resign"), "offer-draw": () => ask("draw") });

  const draw = createDecisionRow(row, bind(takeDecision));

  return (state, texts) => {
    const proposals = proposalsIn(state);
    draw(sceneOf(state, texts).decisions);
    show("early-ends", proposals.length > 0);
    show("offer-draw", proposals.includes("draw"));
  };
}
