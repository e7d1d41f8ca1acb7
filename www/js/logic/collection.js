/** The games of the files or the text that the player brought last. The list is never stored. */

/** @import { GameRecord, Notice, Records } from "../core/bindings.js" */
/** @import { RecordsQuestion } from "../core/questions.js" */
/** @import { Rule } from "../core/game.js" */
import { isRenjuNet, maxRecordBytes } from "../core/bindings.js";

/**
 * The player's choices of how to read a source, for what its records leave open or get wrong.
 * @typedef {{ board?: string, rule?: Rule, encoding?: string }} ImportOverrides
 */

/**
 * What the player brought.
 * @typedef {object} Source
 * @property {(string | Uint8Array | null)[]} contents A pasted text, or the bytes of each file. A file that could
 *   not be read is null.
 * @property {number} size In bytes. Past the limit, the contents are only the starts of the files that pass it alone.
 * @property {ImportOverrides} overrides
 */

/**
 * What is wrong with a source as a whole.
 * @typedef {"tooLarge" | "renjuNet" | "tooMany" | "unreadable" | "empty"} Refusal
 */
/** @typedef {Records & { source: Source, refusal: Refusal | null }} Collection */

/** About as many games as 10 MB of move text holds. Millions of empty games would fill a phone's memory. */
const MAX_GAMES = 200_000;

/** @type {(size: number) => boolean} */
export const isTooLarge = (size) => size > maxRecordBytes();

/** @param {Refusal | null} refusal */
export const isRefusedForSize = (refusal) => refusal === "tooLarge" || refusal === "renjuNet";

/** @type {(text: string) => Source} */
export const sourceOfText = (text) => ({ contents: [text], size: new Blob([text]).size, overrides: {} });

/**
 * One game more than the limit is asked for, which shows whether there are too many.
 * @type {(source: Source) => RecordsQuestion}
 */
export const recordsQuestion = ({ contents, size, overrides }) => ({
  kind: "records",
  contents: isTooLarge(size) ? [] : contents.filter((content) => content !== null),
  options: { ...overrides, limit: MAX_GAMES + 1 },
});

/** @type {(source: Source, games: number) => Refusal | null} */
function refusalOf({ contents, size }, games) {
  if (isTooLarge(size))
    return contents.some((start) => start instanceof Uint8Array && isRenjuNet(start))
      ? "renjuNet"
      : "tooLarge";
  if (contents.includes(null)) return "unreadable";
  if (games > MAX_GAMES) return "tooMany";
  return games === 0 ? "empty" : null;
}

/** @type {(source: Source, read: Records) => Collection} */
export function collectionOf(source, { records, errors }) {
  const isListed = (/** @type {{ number: number }} */ { number }) => number <= MAX_GAMES;
  return {
    source,
    records: records.filter(isListed),
    errors: errors.filter(isListed),
    refusal: refusalOf(source, records.length + errors.length),
  };
}

/** @type {(records: GameRecord[], ...kinds: Notice["kind"][]) => boolean} */
const hasNotice = (records, ...kinds) =>
  records.some(({ notices }) => notices.some(({ kind }) => kinds.includes(kind)));

/**
 * Which overrides are worth offering, because they could change how these games are read.
 * @type {(source: Source, read: Records) => Record<keyof ImportOverrides, boolean>}
 */
export function usefulOverrides({ contents, overrides }, { records, errors }) {
  const faults = new Set(errors.map(({ fault }) => fault));
  const endsEarly = faults.has("afterEnd");
  return {
    board:
      Boolean(overrides.board) || endsEarly || faults.has("offBoard") || hasNotice(records, "assumedSize"),
    rule:
      Boolean(overrides.rule) ||
      endsEarly ||
      hasNotice(records, "assumedRule", "otherRule", "needsFive", "brokenRule"),
    encoding: contents.some((content) => content instanceof Uint8Array),
  };
}
