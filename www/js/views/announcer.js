/** Tells a screen reader what has changed, through one lasting live region. */

/** @import { State } from "../logic/state.js" */
/** @import { Texts } from "../texts/en.js" */
/** @import { View } from "./actions.js" */
import { shownGame } from "../logic/state.js";
import {
  detailText,
  experimentText,
  lastMoveText,
  noticeText,
  sentences,
  statusText,
} from "../texts/commentary.js";
import { byId, html } from "./dom.js";

/** Lines are added, not replaced, so that a quick reply does not cut off the player's own move. */
const LINES_KEPT = 4;

/**
 * Gives the voice a pause.
 * @param {string} heading
 */
const withFullStop = (heading) => heading.replace(/[^!…]$/, "$&.");

/** @type {(before: State | undefined, state: State, texts: Texts) => string} */
function gameNews(before, state, texts) {
  const status = statusText(state, texts);
  const detail = detailText(state, texts);
  const isNew =
    before?.view !== "game" ||
    shownGame(before).position !== shownGame(state).position ||
    statusText(before, texts) !== status;
  return sentences(
    isNew && lastMoveText(shownGame(state), texts),
    isNew && withFullStop(status),
    (!before || detail !== detailText(before, texts)) && detail,
  );
}

/** @type {(before: State | undefined, state: State, texts: Texts) => string} */
function diceNews(before, state, texts) {
  const { roll, trial } = state;
  return sentences(
    roll !== before?.roll && roll && texts.rollTotal(roll.total, roll.doubles),
    trial !== before?.trial && experimentText(state, texts),
  );
}

/** @type {View} */
export function announcerView() {
  const region = byId("announcer");
  /** @type {State | undefined} */
  let before;

  return (state, texts) => {
    const news = sentences(
      state.notice !== before?.notice && state.notice && noticeText(state.notice, texts),
      state.view === "game" && gameNews(before, state, texts),
      state.view === "dice" && diceNews(before, state, texts),
    );
    before = state;
    if (!news) return;
    region.append(html("p", {}, news));
    if (region.childElementCount > LINES_KEPT) region.firstElementChild?.remove();
  };
}
