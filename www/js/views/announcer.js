/** Tells a screen reader what has changed, through one lasting live region. */

/** @import { Game } from "../core/game.js" */
/** @import { CreateView } from "../dom/view.js" */
/** @import { Scene } from "../logic/scene.js" */
/** @import { State } from "../logic/state.js" */
/** @import { Texts } from "../texts/en.js" */
import { html } from "../dom/elements.js";
import { byId } from "../dom/ids.js";
import { nameOf, other } from "../logic/game.js";
import { isAtBoard, viewOf } from "../logic/mode.js";
import { diceNews } from "../modes/dice/logic.js";
import { noticesText, sentences } from "../texts/phrases.js";
import { sceneOf } from "./scene.js";

/** Lines are added, not replaced, so that a quick reply does not cut off the player's own move. */
const LINES_KEPT = 4;

/**
 * Gives the voice a pause.
 * @param {string} heading
 */
const withFullStop = (heading) => heading.replace(/[^!…]$/, "$&.");

/** @type {(game: Game, texts: Texts) => string} */
function lastMoveText(game, texts) {
  const last = game.moves.at(-1);
  return last === undefined ? "" : texts.played(other(game.turn), nameOf(game, last));
}

/** @type {(before: Scene | null, scene: Scene, texts: Texts) => string} */
function boardNews(before, { game, status, verdict, remark, stakes, offer }, texts) {
  const isNew = before?.game.position !== game.position || before.status !== status;
  const detail = sentences(remark, stakes);
  return sentences(
    isNew && !verdict && lastMoveText(game, texts),
    isNew && withFullStop(status),
    // An estimate or a bound may change many times a second, so only a new value is news.
    (isNew || verdict?.value !== before?.verdict?.value) && verdict?.text,
    detail !== sentences(before?.remark, before?.stakes) && detail,
    offer !== before?.offer && offer,
  );
}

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
    if (!news) return;
    region.append(html("p", {}, news));
    if (region.childElementCount > LINES_KEPT) region.firstElementChild?.remove();
  };
}
