/** What is said of a game's record. */

/** @import { GameRecord, RecordError } from "../../core/bindings.js" */
/** @import { Texts } from "../../texts/en.js" */
import { sentences } from "../../texts/phrases.js";

/**
 * Unicode's isolate marks keep a name that reads from right to left from reordering its neighbours.
 * @param {string} text
 */
const isolated = (text) => `\u2068${text}\u2069`;

/** @type {(record: GameRecord) => string} */
export const playersText = ({ x, o, date }) =>
  [x && `${isolated(x)} (X)`, o && `${isolated(o)} (O)`, date && isolated(date)].filter(Boolean).join(", ");

/** @type {(record: GameRecord, texts: Texts) => string} */
export const noticesOn = ({ notices }, { records, quote }) =>
  sentences(
    ...notices.map((it) => (it.kind === "otherRule" ? records.otherRule(quote(it.rule)) : records[it.kind])),
  );

/** @type {(error: RecordError, texts: Texts) => string} */
export function errorText({ number, moveNumber, fault, text }, { records, linkFaults, quote }) {
  const cause = { ...linkFaults, ...records.faults }[fault];
  return sentences(fault !== "noGame" && records.place(number, moveNumber), quote(text), cause);
}
