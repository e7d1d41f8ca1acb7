/** What the page says of a game's record. */

/** @import { GameRecord, Notice, RecordError } from "../../core/bindings.js" */
/** @import { Refusal } from "../../logic/collection.js" */
/** @import { Texts } from "../../texts/en.js" */
import { maxRecordBytes } from "../../core/bindings.js";
import { isRefusedForSize } from "../../logic/collection.js";
import { isolated, sentences } from "../../texts/phrases.js";

/** @type {(record: Pick<GameRecord, "x" | "o" | "date"> & { event?: string }, texts: Texts) => string} */
export const playersText = ({ x, o, event, date }, { sides }) =>
  [
    x && `${isolated(x)} (${sides.X})`,
    o && `${isolated(o)} (${sides.O})`,
    event && isolated(event),
    date && isolated(date),
  ]
    .filter(Boolean)
    .join(", ");

/** @type {(result: NonNullable<GameRecord["result"]>, texts: Texts) => string} */
export function resultText({ winner, isDraw, isAgreed, reason, text }, { records, quote, sides }) {
  if (winner) return records.result(records.wonBy(sides[winner], reason));
  if (isAgreed) return records.result(records.agreedDraw);
  return records.result(isDraw ? records.draw : quote(isolated(text)));
}

/** @type {(fault: RecordError["fault"], texts: Texts) => string} */
const causeText = (fault, { records, linkFaults }) => ({ ...linkFaults, ...records.faults })[fault];

/** @type {(notice: Notice, hasChosenRule: boolean, texts: Texts) => string} */
function noticeText(notice, hasChosenRule, texts) {
  const { records } = texts;
  const quote = (/** @type {string} */ text) => texts.quote(isolated(text));
  switch (notice.kind) {
    case "assumedRule":
      return hasChosenRule ? "" : records.assumedRule;
    case "otherRule":
    case "needsFive":
    case "brokenRule":
    case "replacedRule":
      return records[hasChosenRule ? "replacedRule" : notice.kind](quote(notice.rule));
    case "afterFoul":
      return records.afterFoul(notice.text);
    case "title":
      return records.title(quote(notice.text));
    case "undecoded":
      return records.undecoded(notice.encoding);
    case "skippedLines":
      return sentences(
        records.skippedLines(notice.count),
        quote(notice.text),
        causeText(notice.fault, texts),
      );
    default:
      return records[notice.kind];
  }
}

/** @type {(record: GameRecord, hasChosenRule: boolean, texts: Texts) => string} */
export const noticesOn = ({ notices }, hasChosenRule, texts) =>
  sentences(...notices.map((notice) => noticeText(notice, hasChosenRule, texts)));

/** @type {(error: RecordError, texts: Texts) => string} */
export function errorText({ number, moveNumber, fault, text, encoding }, texts) {
  const { records } = texts;
  if (fault === "notText" || fault === "library") return records.faults[fault];
  return sentences(
    fault !== "noGame" && records.place(number, moveNumber),
    texts.quote(text),
    causeText(fault, texts),
    encoding && records.wrongEncoding(encoding),
  );
}

/** @type {(refusal: Refusal, texts: Texts) => string} */
export const refusalText = (refusal, { records }) =>
  isRefusedForSize(refusal) ? records[refusal](maxRecordBytes() / 1_000_000) : records[refusal];
