/** Writes and reads links, as docs/formats.md describes them. The core finds a link's keys and reads its positions. */

/** @import { Mark, PositionFault } from "../core/bindings.js" */
/** @import { Game } from "../core/game.js" */
/** @import { Opponent } from "./opponent.js" */
/** @import { Challenge, Invitation } from "./room.js" */
import { fingerprint, linkEntries } from "../core/bindings.js";
import { gameAt, ifLegal, matchOf, readPosition, withoutClock } from "../core/game.js";
import { hasSetup, isCaro, isOver, isSameStart, MARKS, other } from "./game.js";
import { readyToPlay } from "./match.js";
import { opponentCalled, opponentWord } from "./opponent.js";
import { isInvitation } from "./room.js";

/**
 * @typedef {object} AnalysisLink
 * @property {Game | null} line The side line that is open.
 * @property {number | null} step How many moves of that, or of the game, are on the board.
 * @property {boolean} hasMark The link names the player's side.
 * @property {boolean} isRecord Others played the game, so a move after its end is a side line.
 */

/** @typedef {{ game: Game, opponent: Opponent | null, mark: Mark, analysis?: AnalysisLink, flipped?: boolean, stones?: boolean | null }} Link */
/** @typedef {Link & { opponent: Opponent }} WrittenLink */
/** @typedef {{ friend: string, game: Game }} FriendLink `friend` is the game's id. */
/** @typedef {{ live: Challenge | Invitation }} LiveLink With a bare challenge, whoever opens it invites. */
/** @typedef {{ puzzle: string }} PuzzleLink A puzzle is identified by its position. */
/** @typedef {{ fault: PositionFault | "noGame" | "level" | "mark" | "line" | "step" | "match" | "clock" | "over" | "cut", text: string }} LinkFault */
/** @typedef {Link | FriendLink | LiveLink | PuzzleLink | { isLater: true } | LinkFault | null} Reading */

/** @typedef {"shared" | "cancelled" | "copied" | "copyByHand"} Delivery The result of sharing a link. */
/** @typedef {Map<string, string>} Keys */

/** The latest version of links that this release reads. Version 1 has no `v`. */
const VERSION = 6;
/** Links to puzzles and friends always have `v`, and have had their present form since this version. */
const MODE_VERSION = 3;
/** Invitations have had theirs since this one. */
const LIVE_VERSION = 5;
/** The level `grandmaster` is known since this one. */
const GRANDMASTER_VERSION = 6;
/** The keys of a match's text that a link can have. Only an invitation has a clock. */
const MATCH_KEYS = ["opening", "offer", "end"];
export const [PUBLIC_KEY, SECRET] = [/^[\da-f]{64}$/, /^[\da-f]{32}$/];
const FRIEND_ID = /^[a-z\d]{1,16}(-\d{1,9})?$/;
/** @type {LinkFault} */
const CUT_SHORT = { fault: "cut", text: "" };

/** @type {(text: string) => string} */
const shortened = (text) => text.replace(/^(.{24}).+/su, "$1…");

/** @type {(text?: string) => Mark | undefined} */
const markCalled = (text) => MARKS.find((known) => known === text?.toUpperCase());

/**
 * The earliest version that can hold a game. With `v`, an older page looks for an update instead of calling the link
 * broken, or of opening a game by other rules.
 * @type {(game: Game) => number}
 */
function versionFor(game) {
  if (game.rule === "renju" || isCaro(game) || withoutClock(game).text !== game.position) return 4;
  return hasSetup(game) || game.moves.includes("pass") || !game.isJudged ? 3 : 1;
}

/** @type {(link: WrittenLink) => string} */
export function writeLink({ game, opponent, mark, analysis, flipped, stones = null }) {
  const level = opponentWord(opponent);
  const levelVersion = level === "grandmaster" ? GRANDMASTER_VERSION : 1;
  const version = Math.max(versionFor(game), versionFor(analysis?.line ?? game), levelVersion);
  const keys = [
    `game=${withoutClock(game).text}`,
    `level=${level}`,
    (analysis?.hasMark ?? true) && `as=${mark.toLowerCase()}`,
    flipped && "rows=up",
    stones !== null && `look=${stones ? "stones" : "marks"}`,
    analysis && "view=analysis",
    analysis?.isRecord && "from=record",
    analysis?.line && `line=${analysis.line.position}`,
    analysis && `step=${analysis.step ?? ""}`,
    version > 1 && `v=${version}`,
  ];
  return `#${keys.filter(Boolean).join("&")}`;
}

// These must have `v`, and it comes last. A link that was cut short has lost it, and is refused.

/** @type {(link: PuzzleLink) => string} */
export const writePuzzleLink = ({ puzzle }) =>
  `#mode=puzzle&game=${puzzle}&v=${Math.max(versionFor(gameAt(puzzle)), MODE_VERSION)}`;

/** @type {(link: FriendLink) => string} */
export const writeFriendLink = ({ friend, game }) =>
  `#mode=friend&id=${friend}&game=${withoutClock(game).text}&v=${Math.max(versionFor(game), MODE_VERSION)}`;

/** @type {(link: LiveLink) => string} */
export function writeLiveLink({ live }) {
  const { start, mark } = live;
  const keys = isInvitation(live)
    ? `live&game=${start}&as=${mark.toLowerCase()}&host=${live.host}&key=${live.secret}`
    : `invite&game=${start}&as=${other(mark).toLowerCase()}`;
  return `#mode=${keys}&v=${LIVE_VERSION}`;
}

/**
 * A link that differs in any part is another invitation, so a mistyped one never stands in for the right one.
 * @type {(parts: Omit<Invitation, "id">) => Invitation}
 */
export const invitationOf = ({ start, mark, host, secret }) => ({
  ...{ start, mark, host, secret },
  id: fingerprint(`${start} ${mark} ${host} ${secret}`),
});

/** @type {(keys: Keys, position: string) => Game | LinkFault} */
function readMatch(keys, position) {
  const game = readPosition(position);
  const parts = MATCH_KEYS.filter((key) => keys.get(key)).map((key) => `${key}=${keys.get(key)}`);
  if ("fault" in game || parts.length === 0) return game;
  return (
    ifLegal(() => gameAt([game.position, ...parts].join("&"))) ?? {
      fault: "match",
      text: shortened(parts.join("&")),
    }
  );
}

/** @type {(keys: Keys, game: Game) => FriendLink | LinkFault} */
function readFriend(keys, game) {
  const friend = keys.get("id")?.toLowerCase() ?? "";
  return FRIEND_ID.test(friend) ? { friend, game: readyToPlay(game) } : CUT_SHORT;
}

/** @type {(keys: Keys, game: Game) => Game | LinkFault} */
function readClock(keys, game) {
  // Reading a link turns a plus into a space.
  const clock = keys.get("clock")?.replace(/\s+/, "+");
  if (!clock) return game;
  const timed = ifLegal(() => matchOf(game, { opening: game.opening, clock }));
  return timed ?? { fault: "clock", text: shortened(clock) };
}

/**
 * `as` is the mark of whoever opens the link. A club's link may leave it out, and its inviter is then X.
 * @type {(keys: Keys, game: Game, isOpen: boolean) => LiveLink | LinkFault}
 */
function readLive(keys, game, isOpen) {
  if (isOver(game)) return { fault: "over", text: shortened(game.position) };
  const [timed, markText] = [readClock(keys, game), keys.get("as") || "x"];
  if ("fault" in timed) return timed;
  const [start, mark] = [readyToPlay(timed).text, markCalled(markText)];
  if (!mark) return { fault: "mark", text: shortened(markText) };
  if (!isOpen) return { live: { start, mark: other(mark) } };
  const [host = "", secret = ""] = ["host", "key"].map((key) => keys.get(key)?.toLowerCase());
  const isWhole = PUBLIC_KEY.test(host) && SECRET.test(secret);
  return isWhole ? { live: invitationOf({ start, mark, host, secret }) } : CUT_SHORT;
}

/** @type {(keys: Keys, game: Game) => Pick<AnalysisLink, "line" | "step"> | LinkFault} */
function readPlace(keys, game) {
  const [lineText, stepText] = [keys.get("line"), keys.get("step")];
  const line = lineText ? readPosition(lineText) : null;
  if (line && "fault" in line) return line;
  if (line && !isSameStart(line, game)) return { fault: "line", text: shortened(line.position) };
  if (!stepText) return { line, step: null };
  const isStep = /^\d+$/.test(stepText) && Number(stepText) <= (line ?? game).moves.length;
  return isStep ? { line, step: Number(stepText) } : { fault: "step", text: shortened(stepText) };
}

/** @type {(keys: Keys, game: Game) => Link | LinkFault} */
function readGame(keys, game) {
  const [levelText, markText] = [keys.get("level"), keys.get("as")];
  const opponent = opponentCalled(levelText?.toLowerCase()) ?? null;
  if (levelText && !opponent) return { fault: "level", text: shortened(levelText) };
  const mark = markCalled(markText);
  if (markText && !mark) return { fault: "mark", text: shortened(markText) };
  const flipped = /^up\b/i.test(keys.get("rows") ?? "");
  const look = keys
    .get("look")
    ?.match(/^(stones|marks)\b/i)?.[0]
    .toLowerCase();
  const link = {
    ...{ game, opponent, mark: mark ?? game.actor },
    ...(flipped && { flipped }),
    ...(look && { stones: look === "stones" }),
  };
  if (game.isJudged && !/^analysis\b/i.test(keys.get("view") ?? "")) return link;
  const place = readPlace(keys, game);
  if ("fault" in place) return place;
  const isRecord = /^record\b/i.test(keys.get("from") ?? "");
  return { ...link, analysis: { ...place, hasMark: mark !== undefined, isRecord } };
}

/**
 * Reads a URL's fragment. One with none of the known keys is not a link, and gives null.
 * @type {(fragment: string) => Reading}
 */
export function readLink(fragment) {
  // Reversed, so that the first value of a repeated key is the one that stays.
  const keys = new Map(linkEntries(fragment).toReversed());
  // The words of a message may have run on after the version.
  const version = Number.parseInt(keys.get("v") ?? "", 10);
  if (version > VERSION) return { isLater: true };
  if (!["game", "mode", "level", "as"].some((key) => keys.has(key))) return null;
  const position = keys.get("game");
  if (!position) return { fault: "noGame", text: "" };

  const game = readMatch(keys, position);
  if ("fault" in game) return game;
  // A game under an unknown rule cannot be played, so it always opens on the analysis board.
  if (!game.isJudged) return readGame(keys, game);
  // Links of version 2 name their mode in `level`.
  const mode = (keys.get("mode") ?? keys.get("level"))?.toLowerCase();
  if (mode === "puzzle") return version ? { puzzle: game.position } : CUT_SHORT;
  if (mode === "friend") return version ? readFriend(keys, game) : CUT_SHORT;
  if (mode === "invite") return readLive(keys, game, false);
  if (mode === "live") return version ? readLive(keys, game, true) : CUT_SHORT;
  return readGame(keys, game);
}

/** @type {(fragment: string) => boolean} */
export const isAnalysisLink = (fragment) => "analysis" in (readLink(fragment) ?? {});
