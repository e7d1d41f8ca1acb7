/** The games of the files or the text that the player brought last. They are never stored. */

/** @import { GameRecord, Notice, Records } from "../core/bindings.js" */
import { readRecords } from "../core/bindings.js";
import { MAX_RECORD_BYTES } from "../core/records.js";

/**
 * What was brought, and how the player wants it read.
 * @typedef {object} Source
 * @property {(string | null)[]} texts Null for a file that was not read.
 * @property {Blob[]} [files]
 * @property {string} [encoding] Of the files.
 * @property {string} [board] For games that have no size.
 */

/**
 * @typedef {object} Remedies
 * @property {boolean} needsBoard Another board might change what is read.
 * @property {boolean} needsEncoding Another encoding might.
 */

/** @typedef {"tooLarge" | "tooMany" | "unreadable" | "empty"} Refusal What is wrong with a source as a whole. */
/** @typedef {Records & Remedies & { source: Source, refusal: Refusal | null }} Collection */

/** About as many as 10 MB of bare move text holds. A file of millions of empty ones would else fill a phone's memory. */
const MAX_GAMES = 200_000;

/** @type {(records: GameRecord[], kind: Notice["kind"]) => boolean} */
const hasNotice = (records, kind) => records.some(({ notices }) => notices.some((it) => it.kind === kind));

/** @type {(sizes: number[]) => boolean} */
export const isTooLarge = (sizes) => sizes.reduce((sum, size) => sum + size, 0) > MAX_RECORD_BYTES;

/** @type {(source: Source) => Refusal | null} */
function refusalOf({ texts, files }) {
  if (isTooLarge(files?.map(({ size }) => size) ?? texts.map((text) => text?.length ?? 0))) return "tooLarge";
  return texts.includes(null) ? "unreadable" : null;
}

/** @type {(games: number) => Refusal | null} */
function refusalOfCount(games) {
  if (games > MAX_GAMES) return "tooMany";
  return games === 0 ? "empty" : null;
}

/**
 * The games of several texts are numbered in one series.
 * @type {(texts: Source["texts"], board: string | undefined) => Records}
 */
function readAll(texts, board) {
  let before = 0;
  const all = texts.map((text) => {
    const read = readRecords(text ?? "", { board, limit: MAX_GAMES + 1 - before });
    const games = [...read.records, ...read.errors];
    for (const game of games) game.number += before;
    before += games.length;
    return read;
  });
  return { records: all.flatMap(({ records }) => records), errors: all.flatMap(({ errors }) => errors) };
}

/** @type {(source: Source) => Collection} */
export function readCollection(source) {
  const { texts, files, encoding, board } = source;
  const refusal = refusalOf(source);
  const { records, errors } = readAll(refusal === "tooLarge" ? [] : texts, board);
  const isListed = (/** @type {{ number: number }} */ { number }) => number <= MAX_GAMES;
  const mayNotFit = errors.some(({ fault }) => fault === "offBoard" || fault === "afterEnd");
  return {
    source,
    records: records.filter(isListed),
    errors: errors.filter(isListed),
    refusal: refusal ?? refusalOfCount(records.length + errors.length),
    needsBoard: board !== undefined || mayNotFit || hasNotice(records, "assumedSize"),
    needsEncoding: encoding !== undefined || (files !== undefined && hasNotice(records, "undecoded")),
  };
}
