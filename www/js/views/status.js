/** The lines above and below the board. */

/** @import { Mark } from "../logic/game.js" */
/** @import { Toss } from "../logic/round.js" */
/** @import { View } from "./actions.js" */
import { isOver, other, turnsLeft } from "../logic/game.js";
import { resultOf } from "../logic/round.js";
import { activeRound, shownGame, shownToss } from "../logic/state.js";
import { detailText, statusText } from "../texts/commentary.js";
import { byId, onChange, setAttributes, setText, show } from "./dom.js";
import { die, markIcon } from "./drawing.js";

/** @type {View} */
export function statusView() {
  const drawMark = onChange((/** @type {Mark | null} */ mark) => {
    byId("turn-mark").replaceChildren(...(mark ? [markIcon(mark)] : []));
  });
  const drawToss = onChange((/** @type {Toss | null} */ toss) => {
    const { x = [], o = [] } = toss?.throws.at(-1) ?? {};
    byId("toss").replaceChildren(...[...x, ...o].map(die));
    show("toss", toss !== null);
  });

  return (state, texts) => {
    const game = shownGame(state);
    const winner = game.line.length > 0 ? other(game.turn) : null;
    drawMark(state.review ? null : isOver(game) ? winner : game.turn);
    drawToss(shownToss(state));
    setText("status", statusText(state, texts));
    setAttributes(byId("status"), { "data-result": resultOf(activeRound(state)) });
    setText("turns-left", turnsLeft(game));
    setText("detail", detailText(state, texts, isOver(game) ? "" : texts.goal(game.toWin)));
  };
}
