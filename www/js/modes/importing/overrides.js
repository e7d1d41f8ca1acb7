/** The lists in which the player chooses the board, the rule and the encoding that a source is read with. */

/** @import { GameRecord } from "../../core/bindings.js" */
/** @import { Collection, ImportOverrides, Source } from "../../logic/collection.js" */
/** @import { Texts } from "../../texts/en.js" */
import { RULES } from "../../core/game.js";
import { chooser } from "../../dom/chooser.js";
import { onChange } from "../../dom/elements.js";
import { show } from "../../dom/ids.js";
import { usefulOverrides } from "../../logic/collection.js";
import { createBoardChoice } from "../board-choice.js";

const ASSUMED_BOARD = "15x15x5";
const BOARDS = ["3x3x3", "4x4x4", "5x5x4", "7x7x4", "10x10x5", "15x15x5", "19x19x5", "20x20x5"];
/** The choice that overrides nothing. */
const AS_RECORDED = "auto";
const RULE_CHOICES = /** @type {const} */ ([AS_RECORDED, ...RULES]);
/** Those that club players' files come in, by the names that `TextDecoder` knows. */
const ENCODINGS = [
  AS_RECORDED,
  "UTF-8",
  "UTF-16LE",
  "Latin1",
  "Windows-1250",
  "Windows-1251",
  "Windows-1257",
  "GBK",
  "Big5",
  "Shift_JIS",
  "EUC-KR",
];

/**
 * Returns how to draw the lists: for a whole collection in the dialog, or for one of its records beside the board.
 * @param {(source: Source) => void} readAgain
 * @returns {(collection: Collection | null, record: GameRecord | null, texts: Texts) => void}
 */
export function createOverrides(readAgain) {
  /** @type {Source | undefined} */
  let source;
  /** @param {ImportOverrides} change */
  const override = (change) =>
    source && readAgain({ ...source, overrides: { ...source.overrides, ...change } });

  const drawBoards = createBoardChoice("record-board", (board) => override({ board }), BOARDS);
  const drawRules = chooser("record-rule", {
    label: (/** @type {typeof RULE_CHOICES[number]} */ rule, texts) => texts.records.rules[rule],
    choose: (rule) => override({ rule: rule === AS_RECORDED ? undefined : rule }),
  });
  const drawEncodings = chooser("record-encoding", {
    label: (/** @type {string} */ name, texts) => (name === AS_RECORDED ? texts.records.autoEncoding : name),
    choose: (name) => override({ encoding: name === AS_RECORDED ? undefined : name }),
  });

  return onChange((collection, record, texts) => {
    source = collection?.source;
    const games = record ? { records: [record], errors: [] } : collection;
    const useful = source && games && usefulOverrides(source, games);
    show("record-boards", Boolean(useful?.board));
    // Beside the board the study has a list of rules of its own, which needs no new reading.
    show("record-rules", Boolean(useful?.rule) && !record);
    show("record-encodings", Boolean(useful?.encoding));
    const { board = ASSUMED_BOARD, rule = AS_RECORDED, encoding = AS_RECORDED } = source?.overrides ?? {};
    drawBoards(board, texts);
    drawRules(RULE_CHOICES, rule, texts);
    drawEncodings(ENCODINGS, encoding, texts);
  });
}
