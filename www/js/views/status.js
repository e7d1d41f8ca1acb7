/** The lines above and below the board. */

/** @import { Mark, Toss } from "../core/bindings.js" */
/** @import { CreateView } from "../dom/view.js" */
import { takeOffer } from "../actions/settings.js";
import { markIcon } from "../board/drawing.js";
import { die } from "../dom/die.js";
import { onChange, setAttributes } from "../dom/elements.js";
import { byId, onClicks, setText, show } from "../dom/ids.js";
import { isDense, isOver } from "../logic/game.js";
import { resultOf } from "../logic/round.js";
import { activeRound, lookIn } from "../logic/state.js";
import { goalText } from "../texts/phrases.js";
import { sceneOf } from "./scene.js";

/** @type {CreateView} */
export function statusView({ bind }) {
  onClicks({ "take-offer": bind(takeOffer) });
  const drawMark = onChange((/** @type {Mark | null} */ mark, /** @type {Mark | null} */ black) => {
    byId("turn-mark").replaceChildren(...(mark ? [markIcon(mark, black)] : []));
  });
  const drawToss = onChange((/** @type {Toss | null} */ toss) => {
    const { x = [], o = [] } = toss?.throws.at(-1) ?? {};
    byId("toss").replaceChildren(...[...x, ...o].map(die));
    show("toss", toss !== null);
  });

  return (state, texts) => {
    const {
      game,
      status,
      statusMark,
      result,
      verdict,
      remark,
      stakes,
      connection,
      offer,
      ending = null,
      toss = null,
    } = sceneOf(state, texts);
    const goal = isOver(game) || !game.isJudged || offer ? "" : goalText(game, texts);
    const { black } = lookIn(state);
    drawMark(statusMark, black);
    drawToss(toss);
    setText("status", status);
    setAttributes(byId("status"), { "data-result": result ?? resultOf(activeRound(state)) });
    setAttributes(byId("game"), {
      "data-ending": ending,
      "data-colours": black,
      "data-dense": isDense(game) ? "" : null,
    });
    setText("turns-left", game.turnsLeft);
    show("verdict", verdict !== undefined);
    setText("verdict", verdict?.text ?? "");
    setText(
      "detail",
      [remark || goal, stakes, !connection?.isSpokenOnly && connection?.text].filter(Boolean).join("\n"),
    );
    show("take-offer", offer !== undefined);
    setText("take-offer", offer ?? "");
  };
}
