/** Phrases that are put together the same way in every language. */

/** @import { Game } from "../core/game.js" */
/** @import { Opponent } from "../logic/opponent.js" */
/** @import { Notice } from "../logic/state.js" */
/** @import { Texts } from "./en.js" */
import { isInOverline, moverAt } from "../logic/game.js";

/** @type {(...parts: (string | false | null | undefined)[]) => string} */
export const sentences = (...parts) => parts.filter(Boolean).join(" ");

/** @type {(game: Game, texts: Texts) => string} */
export const boardName = ({ rows, columns, toWin, exact }, texts) =>
  texts.boardName(rows, columns, toWin, exact);

/** @type {(opponent: Opponent, texts: Texts) => string} */
export const opponentName = (opponent, texts) =>
  opponent.kind === "computer" ? texts.levels[opponent.level] : texts.secondPerson;

/**
 * With two people, X's losses are O's wins.
 * @type {(opponent: Opponent, texts: Texts) => { wins: string, losses: string }}
 */
export const tallyLabels = (opponent, texts) =>
  opponent.kind === "person" ? { wins: texts.winsOf("X"), losses: texts.winsOf("O") } : texts.labels;

/**
 * Says why a long line has not won. It outlasts the reply, which may come before there is time to read it.
 * @type {(game: Game, texts: Texts) => string}
 */
export function overlineText(game, texts) {
  const played = game.moves.length;
  const index = [played - 1, played - 2].find((recent) => isInOverline(game, recent));
  return index === undefined ? "" : texts.overline(moverAt(game, index), game.toWin);
}

/** @type {(notice: Notice, texts: Texts) => string} */
function noticeText(notice, texts) {
  switch (notice.kind) {
    case "sideChanged":
      return texts.sideChanged(notice.mark);
    case "leftOut":
      return texts.records.leftOut(notice.losses.map((loss) => texts.records.losses[loss]));
    case "saved":
      return texts.saved(notice.name, notice.place);
    case "missedList":
      return texts.missedList(notice.points);
    case "brokenLink": {
      const piece = notice.fault !== "noGame" && notice.fault !== "cut" && texts.quote(notice.text);
      return sentences(texts.brokenLink, piece, texts.linkFaults[notice.fault]);
    }
    default:
      return texts.notices[notice.kind];
  }
}

/** @type {(notices: Notice[], texts: Texts) => string} */
export const noticesText = (notices, texts) =>
  sentences(...notices.map((notice) => noticeText(notice, texts)));
