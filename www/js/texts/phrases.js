/** Phrases that are put together the same way in every language. */

/** @import { Level } from "../core/bindings.js" */
/** @import { Game } from "../core/game.js" */
/** @import { Opponent } from "../logic/opponent.js" */
/** @import { Notice, StorageFault } from "../logic/state.js" */
/** @import { Texts } from "./en.js" */
import { isInOverline, moverAt } from "../logic/game.js";

/** @type {(...parts: (string | false | null | undefined)[]) => string} */
export const sentences = (...parts) => parts.filter(Boolean).join(" ");

/** @type {(game: Game, texts: Texts) => string} */
export const boardName = ({ rows, columns, toWin, exact }, texts) =>
  texts.boardName(rows, columns, toWin, exact);

/** @type {(game: Game) => string} */
export const sizeName = ({ rows, columns }) => `${rows}×${columns}`;

/**
 * A level with its place among those of a board, such as "Keen (5 of 17)".
 * @type {(level: Level, levels: Level[], texts: Texts) => string}
 */
export const levelName = (level, levels, texts) =>
  texts.rankedLevel(texts.levels[level], levels.indexOf(level) + 1, levels.length);

/**
 * Follows a text with the meaning of the coach's first term in it.
 * @type {(text: string, texts: Texts) => string}
 */
export const withTermsExplained = (text, { coach }) =>
  sentences(text, coach.terms.find(({ pattern }) => pattern.test(text))?.meaning);

/**
 * Says what the page cannot keep.
 * @type {(faults: StorageFault[], texts: Texts) => string}
 */
export function storageText(faults, { storage }) {
  if (faults.includes("blocked") && faults.includes("tab")) return storage.nothingKept;
  return sentences(...faults.map((fault) => storage.faults[fault]));
}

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
    case "listed":
      return sentences(texts.listed(notice.name, notice.place), !notice.isKept && texts.top10Lasts(false));
    case "storage":
      return storageText(notice.faults, texts);
    case "imported":
      return texts.games.imported(notice);
    case "notImported":
      return texts.games.importFaults[notice.fault];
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
