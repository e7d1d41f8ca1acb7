/** Links: the fragment of the page's address. The position in one is the core's to read. */

/** @import { Mark, PositionFault } from "../core/bindings.js" */
/** @import { Game } from "../core/game.js" */
/** @import { Opponent } from "./opponent.js" */
import { readPosition } from "../core/game.js";
import { isSameStart, MARKS } from "./game.js";
import { opponentCalled, opponentWord } from "./opponent.js";

/**
 * @typedef {object} AnalysisLink
 * @property {Game | null} line The side line that is open.
 * @property {number | null} step How many moves of that, or of the game, are on the board.
 * @property {boolean} hasMark The link names the player's side.
 */

/** @typedef {{ game: Game, opponent: Opponent | null, mark: Mark, analysis?: AnalysisLink, flipped?: boolean }} Link */
/** @typedef {Link & { opponent: Opponent }} WrittenLink */
/** @typedef {{ friend: string, game: Game }} FriendLink `friend` is the game's id. */
/** @typedef {{ puzzle: string }} PuzzleLink A puzzle is known by its position. */
/** @typedef {{ fault: PositionFault | "noGame" | "level" | "mark" | "line" | "step" | "cut", text: string }} LinkFault */
/** @typedef {Link | FriendLink | PuzzleLink | { isLater: true } | LinkFault | null} Reading */

/** @typedef {"shared" | "cancelled" | "copied" | "copyByHand"} Delivery What came of giving a link out. */

/** The latest version of links that this release reads. Version 1 has no `v`. */
const VERSION = 2;
/** A rematch counts on from its first game's id. */
const FRIEND_ID = /^[a-z\d]{1,16}(-\d{1,9})?$/;
/** @type {LinkFault} */
const CUT_SHORT = { fault: "cut", text: "" };

/** @type {(text: string) => string} */
const shortened = (text) => text.replace(/^(.{24}).+/su, "$1…");

/** @type {(link: WrittenLink) => string} */
export function writeLink({ game, opponent, mark, analysis, flipped }) {
  const keys = [
    `game=${game.position}`,
    `level=${opponentWord(opponent)}`,
    (analysis?.hasMark ?? true) && `as=${mark.toLowerCase()}`,
    flipped && "rows=up",
    analysis && "view=analysis",
    analysis?.line && `line=${analysis.line.position}`,
    analysis && `step=${analysis.step ?? ""}`,
  ];
  return `#${keys.filter(Boolean).join("&")}`;
}

// A release that knows no `v` refuses these two for their `level`, which is first so that it is never cut off.
// `v` is last, so a link that has lost any moves has lost that too.

/** @type {(link: PuzzleLink) => string} */
export const writePuzzleLink = ({ puzzle }) => `#level=puzzle&game=${puzzle}&v=${VERSION}`;

/** @type {(link: FriendLink) => string} */
export const writeFriendLink = ({ friend, game }) =>
  `#level=friend&id=${friend}&game=${game.position}&v=${VERSION}`;

/** @type {(keys: URLSearchParams, game: Game) => FriendLink | LinkFault} */
function readFriend(keys, game) {
  const friend = keys.get("id")?.trim().toLowerCase() ?? "";
  return FRIEND_ID.test(friend) ? { friend, game } : CUT_SHORT;
}

/** @type {(keys: URLSearchParams, game: Game) => Omit<AnalysisLink, "hasMark"> | LinkFault} */
function readPlace(keys, game) {
  const [lineText, stepText] = ["line", "step"].map((key) => keys.get(key)?.trim());
  const line = lineText ? readPosition(lineText) : null;
  if (line && "fault" in line) return line;
  if (line && !isSameStart(line, game)) return { fault: "line", text: shortened(line.position) };
  if (!stepText) return { line, step: null };
  const isStep = /^\d+$/.test(stepText) && Number(stepText) <= (line ?? game).moves.length;
  return isStep ? { line, step: Number(stepText) } : { fault: "step", text: shortened(stepText) };
}

/** @type {(query: string) => Reading} */
function readKeys(query) {
  // Mail that was HTML on the way has `&amp;` for `&`.
  const keys = new URLSearchParams(query.replaceAll("&amp;", "&"));
  // The words of a message may have run on after the version.
  const version = Number.parseInt(keys.get("v") ?? "", 10);
  if (version > VERSION) return { isLater: true };
  const [position, levelText, markText] = ["game", "level", "as"].map((key) => keys.get(key)?.trim());
  if (position === undefined && levelText === undefined && markText === undefined) return null;
  if (!position) return { fault: "noGame", text: "" };

  const game = readPosition(position);
  if ("fault" in game) return game;
  const level = levelText?.toLowerCase();
  if (level === "puzzle") return version ? { puzzle: game.position } : CUT_SHORT;
  if (level === "friend") return version ? readFriend(keys, game) : CUT_SHORT;
  const opponent = opponentCalled(level) ?? null;
  if (levelText && !opponent) return { fault: "level", text: shortened(levelText) };
  const mark = MARKS.find((known) => known === markText?.toUpperCase());
  if (markText && !mark) return { fault: "mark", text: shortened(markText) };
  const flipped = /^\s*up\b/i.test(keys.get("rows") ?? "");
  const link = { game, opponent, mark: mark ?? game.turn, ...(flipped && { flipped }) };
  if (!/^\s*analysis\b/i.test(keys.get("view") ?? "")) return link;
  const place = readPlace(keys, game);
  return "fault" in place ? place : { ...link, analysis: { ...place, hasMark: mark !== undefined } };
}

/**
 * Unlike `decodeURIComponent`, this leaves a stray `%` as it is.
 * @param {string} text
 */
const percentDecoded = (text) => new URLSearchParams(`=${text.replaceAll("&", "%26")}`).get("") ?? "";

/**
 * Undoes what chat and mail do to a link: they percent-encode all of it, each in turn, and take in the
 * punctuation of the sentence around it.
 * @param {string} query
 */
const repaired = (query) => percentDecoded(percentDecoded(query)).match(/^.*[\p{L}\p{N}]/su)?.[0] ?? "";

/**
 * Reads a URL's fragment. One with none of the known keys is no link at all.
 * @type {(fragment: string) => Reading}
 */
export function readLink(fragment) {
  const query = fragment.replace(/^#/, "");
  const asItIs = readKeys(query);
  if (asItIs && !("fault" in asItIs)) return asItIs;
  const mended = readKeys(repaired(query));
  // A fault that the repair did not touch is quoted as it came.
  const isSameFault = mended && "fault" in mended && mended.fault === asItIs?.fault;
  return isSameFault ? asItIs : (mended ?? asItIs);
}
