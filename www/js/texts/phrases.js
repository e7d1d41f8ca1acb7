/** Phrases that are put together the same way in every language. */

/** @import { ForbiddenBlock, Level } from "../core/bindings.js" */
/** @import { Game, Terms } from "../core/game.js" */
/** @import { Opponent } from "../logic/opponent.js" */
/** @import { Settings } from "../logic/settings.js" */
/** @import { Notice, StorageFault } from "../logic/state.js" */
/** @import { Texts } from "./en.js" */
/** @import { Side } from "./sides.js" */
import { failedLineAt, foulAt, moverAt, nameOf, other } from "../logic/game.js";
import { MARK_NAMES } from "./sides.js";

/** @type {(...parts: (string | false | null | undefined)[]) => string} */
export const sentences = (...parts) => parts.filter(Boolean).join(" ");

/** @type {(texts: Texts) => boolean} */
export const hasColours = ({ sides }) => sides !== MARK_NAMES;

/**
 * Unicode's isolate marks keep a name that reads from right to left from reordering its neighbours.
 * @param {string} text
 */
export const isolated = (text) => `\u2068${text}\u2069`;

/**
 * A game's rule, if that has a name and words of its own.
 * @param {Game} game
 */
export const namedRuleOf = ({ rule }) =>
  rule === "renju" || rule === "caro" || rule === "exact-caro" ? rule : null;

/** @type {(game: Game, texts: Texts) => string} */
export function boardName(game, texts) {
  const [{ rows, columns, toWin, exact }, rule] = [game, namedRuleOf(game)];
  return rule
    ? `${sizeName(game)}, ${texts.variants.names[rule]}`
    : texts.boardName(rows, columns, toWin, exact);
}

/** @type {(game: Game, texts: Texts) => string} */
export function goalText(game, texts) {
  const rule = namedRuleOf(game);
  return rule ? texts.variants.goals[rule](texts.sides[game.black]) : texts.goal(game.toWin, game.exact);
}

/** @type {(control: string, texts: Texts) => string} */
export function clockName(control, texts) {
  const [minutes, seconds] = control.split("+").map(Number);
  return texts.match.clockName(texts.number(minutes ?? 0), seconds ?? 0);
}

/**
 * The names of an opening and a clock, where a match has them.
 * @type {(terms: Terms, texts: Texts) => string[]}
 */
export const termNames = ({ swap2, clock }, texts) => [
  ...(swap2 ? [texts.match.openings.swap2] : []),
  ...(clock ? [clockName(clock, texts)] : []),
];

/**
 * What a press that played nothing has led to: a cell that waits for a second touch, or why it is forbidden.
 * @type {(game: Game, cell: number, texts: Texts) => string}
 */
export function previewText(game, cell, texts) {
  const [foul, name] = [foulAt(game, cell), nameOf(game, cell)];
  return foul ? texts.variants.mayNotPlay(texts.sides[game.turn], name, foul.kind) : texts.touchAgain(name);
}

/**
 * Tells of the block that renju forbids to Black, if a threat or a line has one.
 * @type {(game: Game, block: ForbiddenBlock | undefined, texts: Texts) => string}
 */
export const forbiddenBlockText = (game, block, texts) =>
  block ? texts.variants.mayNotBlock(texts.sides[game.black], nameOf(game, block.cell), block.kind) : "";

/**
 * Tells of the forbidden move that ended a game, if one did.
 * @type {(game: Game, texts: Texts) => string}
 */
export const foulText = (game, texts) =>
  game.foul
    ? texts.variants.fouled(texts.sides[game.black], nameOf(game, game.foul.cell), game.foul.kind)
    : "";

/**
 * Says why the same side is to move again.
 * @type {(game: Game, texts: Texts) => string}
 */
export const forcedPassText = ({ moves, actions, turn }, texts) =>
  moves.at(-1) === "pass" && actions.at(-1) !== "pass"
    ? texts.variants.mustPass(texts.sides[other(turn)])
    : "";

/** @type {(game: Game) => string} */
export const sizeName = ({ rows, columns }) => `${rows}×${columns}`;

/**
 * A level with its place among those of a board, such as "Keen (5 of 18)".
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
 * The two people of a run: the one whose results are counted, and the other. Unless X always starts, its colour
 * changes from round to round.
 * @type {(settings: Settings, texts: Texts) => Record<"win" | "lose", Side>}
 */
export function winnersIn({ swap2, starter }, { match, sides }) {
  if (swap2) return { win: match.seats.first, lose: match.seats.second };
  const { X, O } = starter === "X" ? sides : MARK_NAMES;
  return { win: X, lose: O };
}

/**
 * With two people, one's losses are the other's wins. There is no room for a word beside a name that is one too.
 * @type {(settings: Settings, texts: Texts) => { wins: string, losses: string }}
 */
export function tallyLabels(settings, texts) {
  if (settings.opponent.kind === "computer") return texts.labels;
  const { win, lose } = winnersIn(settings, texts);
  return win === MARK_NAMES.X
    ? { wins: texts.winsOf(win), losses: texts.winsOf(lose) }
    : { wins: win, losses: lose };
}

/**
 * Says why a line with enough marks has not won. It outlasts the reply, which may come before there is time to read it.
 * @type {(game: Game, texts: Texts) => string}
 */
export function failedLineText(game, texts) {
  const played = game.moves.length;
  const index = [played - 1, played - 2].find((recent) => failedLineAt(game, recent));
  if (index === undefined) return "";
  const side = texts.sides[moverAt(game, index)];
  return failedLineAt(game, index) === "overline"
    ? texts.overline(side, game.toWin)
    : texts.variants.shutFive(side);
}

/** @type {(notice: Notice, texts: Texts) => string} */
function noticeText(notice, texts) {
  switch (notice.kind) {
    case "sideChanged":
      return texts.sideChanged(texts.sides[notice.mark]);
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
