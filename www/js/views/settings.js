/** The board, the opponent, the mark and the starter. */

/** @import { Texts } from "../texts/en.js" */
/** @import { View } from "./actions.js" */
import { MARKS } from "../logic/game.js";
import { BOARDS, OPPONENTS, STARTERS } from "../logic/settings.js";
import { boardName } from "../texts/commentary.js";
import { find, onChange, setText, show } from "./dom.js";
import { numberForm } from "./numbers.js";

const OTHER_SIZE = "other";
const SIZE_FIELDS = ["rows", "columns", "to-win"];

/**
 * Binds a `<select>`, and returns how to draw it.
 * @template {string} T
 * @param {string} id
 * @param {readonly T[]} choices
 * @param {(choice: T, texts: Texts) => string} label
 * @param {(choice: T) => void} choose
 * @returns {(choice: T, texts: Texts) => void}
 */
function chooser(id, choices, label, choose) {
  const select = find(id, HTMLSelectElement);
  select.addEventListener("change", () => {
    const choice = choices[select.selectedIndex];
    if (choice) choose(choice);
  });
  const drawOptions = onChange((/** @type {Texts} */ texts) => {
    select.replaceChildren(...choices.map((choice) => new Option(label(choice, texts), choice)));
  });
  return (choice, texts) => {
    drawOptions(texts);
    if (select.value !== choice) select.value = choice;
  };
}

/** @type {View} */
export function settingsView({ changeSettings }) {
  /** The player has asked for the size fields, and may not have used them yet. */
  let choosingSize = false;

  const drawBoard = chooser(
    "board-choice",
    [...BOARDS, OTHER_SIZE],
    (board, texts) => (board === OTHER_SIZE ? texts.labels.otherSize : boardName(board, texts)),
    (board) => {
      choosingSize = board === OTHER_SIZE;
      changeSettings(choosingSize ? {} : { board });
    },
  );
  const drawLevel = chooser(
    "level",
    OPPONENTS,
    (level, texts) => texts.opponents[level],
    (level) => changeSettings({ level }),
  );
  const drawMark = chooser("mark", MARKS, String, (mark) => changeSettings({ mark }));
  const drawStarter = chooser(
    "starter",
    STARTERS,
    (starter, texts) => texts.starters[starter],
    (starter) => changeSettings({ starter }),
  );
  const drawSize = onChange((/** @type {string} */ board) => {
    const numbers = board.split("x");
    for (const [index, id] of SIZE_FIELDS.entries()) find(id, HTMLInputElement).value = numbers[index] ?? "";
    setText("size-fault", "");
    choosingSize = false;
  });

  const translateSize = numberForm("size", (read) => {
    const rows = read("rows");
    const columns = rows && read("columns");
    const toWin = rows && columns && read("to-win", Math.max(rows, columns));
    if (toWin) changeSettings({ board: `${rows}x${columns}x${toWin}` });
  });

  return ({ settings: { board, level, mark, starter } }, texts) => {
    translateSize(texts);
    drawSize(board);
    const isOtherSize = choosingSize || !BOARDS.includes(board);
    drawBoard(isOtherSize ? OTHER_SIZE : board, texts);
    show("size-form", isOtherSize);
    drawLevel(level, texts);
    drawMark(mark, texts);
    find("mark", HTMLSelectElement).disabled = level === "none";
    drawStarter(starter, texts);
  };
}
