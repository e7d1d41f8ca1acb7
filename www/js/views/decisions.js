/** The buttons with which a player takes a colour in Swap2, resigns, or agrees to a draw. */

/** @import { CreateView } from "../dom/view.js" */
/** @import { Proposal } from "../logic/mode.js" */
/** @import { Decision } from "../logic/scene.js" */
/** @import { State } from "../logic/state.js" */
import { proposeEnding, takeDecision } from "../actions/board.js";
import { html, onChange } from "../dom/elements.js";
import { byId, onClicks, show } from "../dom/ids.js";
import { canEndEarly } from "../logic/match.js";
import { atBoardOf, isPlaying } from "../logic/mode.js";
import { activeRound } from "../logic/state.js";
import { canPropose } from "../modes/friend/logic.js";
import { sceneOf } from "./scene.js";

/**
 * The computer takes no offer of a draw.
 * @type {(state: State) => Proposal[]}
 */
function proposalsIn(state) {
  const [mode, { game, opponent }] = [atBoardOf(state.mode), activeRound(state)];
  if (mode.kind === "friend" && canPropose(state, mode))
    return mode.game.drawOffer ? ["resign"] : ["resign", "draw"];
  if (!isPlaying(mode) || !canEndEarly(game)) return [];
  return opponent.kind === "person" ? ["resign", "draw"] : ["resign"];
}

/** @type {CreateView} */
export function decisionsView({ bind }) {
  const [row, propose, decide] = [byId("decisions"), bind(proposeEnding), bind(takeDecision)];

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

  /** @param {Decision} decision */
  function buttonFor(decision) {
    const { id, label, isAdvised } = decision;
    const attributes = { type: "button", "data-decision": id, class: isAdvised ? "primary" : null };
    const button = html("button", { ...attributes, "aria-describedby": "detail" }, label);
    button.addEventListener("click", () => decide(decision));
    return button;
  }
  // Buttons that say the same are left alone, so that they keep the focus while the clock ticks.
  const draw = onChange((/** @type {string} */ decisions) =>
    row.replaceChildren(...JSON.parse(decisions).map(buttonFor)),
  );

  return (state, texts) => {
    const [{ decisions = [] }, proposals] = [sceneOf(state, texts), proposalsIn(state)];
    draw(JSON.stringify(decisions));
    show("decisions", decisions.length > 0);
    show("early-ends", proposals.length > 0);
    show("offer-draw", proposals.includes("draw"));
  };
}
