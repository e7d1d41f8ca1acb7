/** The choices of a board and an encoding, for a record that does not settle them. */

/** @import { Collection, Source } from "../../logic/collection.js" */
/** @import { Texts } from "../../texts/en.js" */
import { chooser } from "../../dom/chooser.js";
import { show } from "../../dom/ids.js";
import { BOARDS } from "../../logic/settings.js";
import { createBoardChoice } from "../board-choice.js";
import { readFiles } from "./intake.js";

const ASSUMED_BOARD = "15x15x5";
const RECORD_BOARDS = [...BOARDS, "19x19x5", "19x19x5e", "20x20x5", "20x20x5e"];
const ENCODINGS = ["UTF-8", "Latin1", "Windows-1250", "Windows-1251", "GBK", "Shift_JIS"];

/** @type {(read: (source: Source) => void) => (collection: Collection | null, texts: Texts) => void} */
export function createRemedies(read) {
  /** @type {Source} */
  let source = { texts: [] };
  const drawBoards = createBoardChoice("record-board", (board) => read({ ...source, board }), RECORD_BOARDS);
  const drawEncodings = chooser("record-encoding", {
    label: String,
    async choose(/** @type {string} */ encoding) {
      read(await readFiles({ ...source, encoding }));
    },
  });
  return (collection, texts) => {
    show("record-boards", Boolean(collection?.needsBoard));
    show("record-encodings", Boolean(collection?.needsEncoding));
    if (!collection) return;
    source = collection.source;
    drawBoards(source.board ?? ASSUMED_BOARD, texts);
    drawEncodings(ENCODINGS, source.encoding ?? "UTF-8", texts);
  };
}
