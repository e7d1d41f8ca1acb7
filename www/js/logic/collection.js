/** The games of the file or the text that the player brought last. They are never stored. */

/** @import { GameRecord, Notice, Records } from "../core/bindings.js" */
import { readRecords } from "../core/bindings.js";
import { MAX_RECORD_BYTES } from "../core/records.js";

/**
 * What was brought, and how the player wants it read.
 * @typedef {object} Source
 * @property {string | null} text Null if the file was not read.
 * @property {Blob} [file]
 * @property {string} [encoding] Of the file.
 * @property {string} [board] For games that have no size.
 */

/**
 * @typedef {object} Remedies
 * @property {boolean} needsBoard Another board might change what is read.
 * @property {boolean} needsEncoding Another encoding might.
 */

/** @typedef {"tooLarge" | "unreadable" | "empty"} Refusal Why there is not even a faulty game. */
/** @typedef {Records & Remedies & { source: Source, refusal: Refusal | null }} Collection */

/** @type {(records: GameRecord[], kind: Notice["kind"]) => boolean} */
const hasNotice = (records, kind) => records.some(({ notices }) => notices.some((it) => it.kind === kind));

/** @type {(source: Source) => Refusal | null} */
function refusalOf({ text, file }) {
  if ((file?.size ?? text?.length ?? 0) > MAX_RECORD_BYTES) return "tooLarge";
  return text === null ? "unreadable" : null;
}

/** @type {(source: Source) => Collection} */
export function readCollection(source) {
  const { text, file, encoding, board } = source;
  const refusal = refusalOf(source);
  const { records, errors } = readRecords(refusal ? "" : (text ?? ""), { board });
  const mayNotFit = errors.some(({ fault }) => fault === "offBoard" || fault === "afterEnd");
  return {
    source,
    records,
    errors,
    refusal: refusal ?? (records.length + errors.length === 0 ? "empty" : null),
    needsBoard: board !== undefined || mayNotFit || hasNotice(records, "assumedSize"),
    needsEncoding: encoding !== undefined || (file !== undefined && hasNotice(records, "undecoded")),
  };
}
