/** Tells a screen reader what has changed, through one lasting live region. */

/** @import { CreateView } from "../dom/view.js" */
/** @import { State } from "../logic/state.js" */
/** @import { Texts } from "../texts/en.js" */
import { byId } from "../dom/ids.js";
import { isAtBoard, viewOf } from "../logic/mode.js";
import { diceNews } from "../modes/dice/logic.js";
import { noticesText, sentences } from "../texts/phrases.js";
import { announce, boardNews } from "./news.js";
import { sceneOf } from "./scene.js";

/** @type {(before: State | null, state: State, texts: Texts) => string} */
function viewNews(before, state, texts) {
  const [last, view] = [before && viewOf(before.mode), viewOf(state.mode)];
  if (view.kind === "dice") return diceNews(last?.kind === "dice" ? last : null, view, texts);
  if (!isAtBoard(view)) return "";
  return boardNews(
    before && last && isAtBoard(last) ? sceneOf(before, texts) : null,
    sceneOf(state, texts),
    texts,
  );
}

/** @type {CreateView} */
export function announcerView() {
  const region = byId("announcer");
  /** @type {State | null} */
  let before = null;

  return (state, texts) => {
    const news = sentences(
      state.notices !== before?.notices && noticesText(state.notices, texts),
      viewNews(before, state, texts),
    );
    before = state;
    announce(region, news);
  };
}
