/** What a screen reader is told of a board, and how. */

/** @import { Game } from "../core/game.js" */
/** @import { Scene } from "../logic/scene.js" */
/** @import { Texts } from "../texts/en.js" */
import { html } from "../dom/elements.js";
import { nameOf, other } from "../logic/game.js";
import { sentences } from "../texts/phrases.js";

/** Lines are added, not replaced, so that a quick reply does not cut off the player's own move. */
const LINES_KEPT = 4;

/**
 * A full stop makes a screen reader pause after the heading.
 * @param {string} heading
 */
const withFullStop = (heading) => heading.replace(/[^!…]$/, "$&.");

/** @type {(game: Game, texts: Texts) => string} */
function lastMoveText(game, texts) {
  const [last, side] = [game.moves.at(-1), texts.sides[other(game.turn)]];
  if (last === undefined) return "";
  return last === "pass" ? texts.passed(side) : texts.played(side, nameOf(game, last));
}

/** @type {(before: Scene | null, scene: Scene, texts: Texts) => string} */
export function boardNews(
  before,
  { game, status, verdict, remark, stakes, connection, offer, notes },
  texts,
) {
  const hasMoved = before?.game.position !== game.position;
  const isNew = hasMoved || before?.status !== status;
  const detail = sentences(remark, stakes);
  return sentences(
    hasMoved && !verdict && lastMoveText(game, texts),
    isNew && withFullStop(status),
    // An estimate or a bound may change many times a second, so only a new value is news.
    (isNew || verdict?.value !== before?.verdict?.value) && verdict?.text,
    detail !== sentences(before?.remark, before?.stakes) && detail,
    connection?.text !== before?.connection?.text && connection?.text,
    notes?.comment &&
      (isNew || notes.comment !== before?.notes?.comment) &&
      texts.records.comment(notes.comment),
    offer !== before?.offer && offer,
  );
}

/** @type {(liveRegion: HTMLElement, news: string) => void} */
export function announce(liveRegion, news) {
  if (!news) return;
  liveRegion.append(html("p", {}, news));
  if (liveRegion.childElementCount > LINES_KEPT) liveRegion.firstElementChild?.remove();
}
