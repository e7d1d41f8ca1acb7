/** The page's board: turns a scene into what the board component draws, and a chosen cell into a move. */

/** @import { Cell, Picture } from "../board/board.js" */
/** @import { CreateView } from "../dom/view.js" */
/** @import { Outlook, Scene } from "../logic/scene.js" */
/** @import { Texts } from "../texts/en.js" */
import { chooseCell } from "../actions/board.js";
import { createBoard } from "../board/board.js";
import { byId } from "../dom/ids.js";
import { isDense, isThreeByThree, winningLine } from "../logic/game.js";
import { isAtBoard } from "../logic/mode.js";
import { boardName } from "../texts/phrases.js";
import { onDigitKey } from "./digit-keys.js";
import { sceneOf } from "./scene.js";

const VALUE_SIGNS = { win: "+", draw: "=", lose: "−" };

/** The page's ids for the component's parts, which styles and tests may rely on. */
const PART_IDS = {
  sheet: "sheet",
  columnNames: "column-names",
  rowNames: "row-names",
  ruling: "ruling",
  lines: "grid-lines",
  strike: "strike",
  grid: "board",
};

/**
 * `aim` is a cell in the same row or column as the preview, or in the row that a hint names.
 * @type {(scene: Scene, cell: number) => keyof Texts["cellNotes"] | null}
 */
function noteOn({ game, advice, mistake, threatened, bestMoves, litRow, preview = null }, cell) {
  if (cell === preview) return "preview";
  if (cell === advice?.cell) return "advice";
  if (cell === mistake) return "mistake";
  // A row that is lit must stand out alone.
  if (cell === game.moves.at(-1) && litRow === undefined) return "last";
  if (threatened?.includes(cell)) return "threat";
  if (bestMoves?.has(cell)) return bestMoves.get(cell)?.isBest ? "best" : "runnerUp";
  const { columns } = game;
  if (preview === null) return Math.floor(cell / columns) === litRow ? "aim" : null;
  const isInLine =
    cell % columns === preview % columns || Math.floor(cell / columns) === Math.floor(preview / columns);
  return isInLine ? "aim" : null;
}

/**
 * What playing a cell leads to, as far as the scene shows it.
 * @type {(scene: Scene, cell: number, texts: Texts) => Outlook | undefined}
 */
function outlookOf({ game, values, bestMoves }, cell, texts) {
  const value = values?.[cell];
  if (!value || value === "unknown") return bestMoves?.get(cell);
  return { value, text: (isDense(game) ? VALUE_SIGNS : texts.values)[value], words: texts.values[value] };
}

/** @type {(scene: Scene, cell: number, texts: Texts) => Cell} */
function cellOf(scene, cell, texts) {
  const { game, advice, isOpen = false } = scene;
  const mark = game.cells[cell] ?? null;
  const note = noteOn(scene, cell);
  const outlook = outlookOf(scene, cell, texts);
  const numbered = note === "preview" ? undefined : scene.numbered?.get(cell);
  const ghost = note === "preview" ? game.turn : note === "advice" ? advice?.mark : numbered?.mark;
  const remarks = [
    numbered && (mark ? texts.moveNumber(numbered.number) : texts.ghostStone(numbered.number, numbered.mark)),
    outlook?.words,
    note && texts.cellNotes[note],
    game.line.includes(cell) && texts.winningLine,
  ];
  return {
    label: [game.names[cell], mark ?? texts.empty, ...remarks].filter(Boolean).join(", "),
    mark,
    enabled: isOpen && mark === null,
    ghost: outlook ? null : ghost,
    text: outlook?.text,
    number: numbered?.number,
    key: isThreeByThree(game) && !numbered ? String(cell + 1) : null,
    note,
    value: outlook?.value,
  };
}

/** @type {(scene: Scene, texts: Texts, flipped: boolean) => Picture} */
function pictureOf(scene, texts, flipped) {
  const { game } = scene;
  const axes =
    isThreeByThree(game) && !scene.namesCells ? null : { columns: game.columnNames, rows: game.rowNames };
  return {
    label: `${texts.labels.board}, ${boardName(game, texts)}`,
    layout: { rows: game.rows, columns: game.columns, flipped, axes, dense: isDense(game) },
    cells: game.cells.map((_, cell) => cellOf(scene, cell, texts)),
    strike: winningLine(game),
    busy: scene.isBusy,
  };
}

/** @type {CreateView} */
export function boardView({ bind }) {
  const choose = bind(chooseCell);
  const board = createBoard(byId("stage"), choose);
  for (const [name, part] of Object.entries(board.parts)) {
    part.id = PART_IDS[/** @type {keyof typeof board.parts} */ (name)];
  }

  let takesDigits = false;
  onDigitKey(
    () => takesDigits,
    (digit) => {
      board.focus(digit - 1);
      choose(digit - 1);
    },
  );

  return (state, texts) => {
    const scene = sceneOf(state, texts);
    takesDigits = isAtBoard(state.mode) && isThreeByThree(scene.game);
    board.draw(pictureOf(scene, texts, state.flipped));
  };
}
