/** Turns a scene into what the board component draws. */

/** @import { Cell, Markup, Picture } from "../board/board.js" */
/** @import { Foul } from "../core/bindings.js" */
/** @import { Look } from "../logic/look.js" */
/** @import { Outlook, Scene } from "../logic/scene.js" */
/** @import { Texts } from "../texts/en.js" */
import { isDense, isLegal, isThreeByThree, nameOf, winningLine } from "../logic/game.js";
import { boardName } from "../texts/phrases.js";

const VALUE_SIGNS = { win: "+", draw: "=", lose: "−" };

/**
 * The crosses would only flicker while the computer is Black.
 * @type {(scene: Scene, cell: number | null | undefined) => Foul | undefined}
 */
const foulOn = ({ game, forbidden = game.forbidden, isBusy }, cell) =>
  isBusy ? undefined : forbidden.find((foul) => foul.cell === cell);

/**
 * `aim` is a cell in the same row or column as the preview, or in the row that a hint names.
 * @type {(scene: Scene, cell: number) => keyof Texts["cellNotes"] | null}
 */
function noteOn(scene, cell) {
  const { game, advice, mistake, played, threatened, bestMoves, litRow } = scene;
  const preview = foulOn(scene, scene.preview) ? null : (scene.preview ?? null);
  if (cell === preview) return "preview";
  if (cell === advice?.cell) return "advice";
  if (cell === mistake || cell === played?.cell) return "mistake";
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

/**
 * What the record has drawn on a cell.
 * @type {(scene: Scene, cell: number) => Markup}
 */
const markupOn = ({ notes }, cell) => ({
  shape: notes?.marks.find((mark) => mark.cell === cell)?.shape ?? null,
  label: notes?.labels.find((label) => label.cell === cell)?.text ?? null,
  isBranch: notes?.branches.includes(cell) ?? false,
});

/** @type {(scene: Scene, cell: number, texts: Texts) => Cell} */
function cellOf(scene, cell, texts) {
  const { game, advice, played, mover = game.turn, isOpen = false, isFree = false } = scene;
  const mark = game.cells[cell] ?? null;
  const note = noteOn(scene, cell);
  const outlook = outlookOf(scene, cell, texts);
  const numbered = note === "preview" ? undefined : scene.numbered?.get(cell);
  const ghosts = { preview: mover, advice: advice?.mark, mistake: played?.mark };
  const ghost = (note && ghosts[/** @type {keyof typeof ghosts} */ (note)]) ?? numbered?.mark;
  const [markup, foul] = [markupOn(scene, cell), foulOn(scene, cell)];
  const partner = scene.pairs?.find((pair) => pair.includes(cell))?.find((paired) => paired !== cell);
  // A cell has room for one text, and the record's own marks come first. A screen reader gets them all.
  const isMarkedUp = markup.label !== null || markup.shape !== null;
  const remarks = [
    foul && texts.variants.forbidden(foul.kind),
    markup.label && texts.records.label(markup.label),
    markup.shape && texts.records.shapes[markup.shape],
    markup.isBranch && texts.records.branch,
    numbered &&
      (mark
        ? texts.moveNumber(numbered.number)
        : texts.ghostStone(numbered.number, texts.sides[numbered.mark])),
    partner !== undefined && texts.proofs.pairedWith(nameOf(game, partner)),
    outlook?.words,
    note && texts.cellNotes[note],
    game.line.includes(cell) && texts.winningLine,
  ];
  return {
    label: [game.names[cell], mark ? texts.sides[mark] : texts.empty, ...remarks].filter(Boolean).join(", "),
    mark,
    enabled: isFree || (isOpen && (mover === game.turn ? isLegal(game, cell) : mark === null && !foul)),
    forbidden: foul !== undefined && !numbered && !mark,
    ghost: outlook ? null : ghost,
    text: isMarkedUp ? null : outlook?.text,
    number: markup.label === null ? numbered?.number : null,
    markup,
    key: isThreeByThree(game) && !numbered ? String(cell + 1) : null,
    note,
    value: outlook?.value,
  };
}

/** @type {(scene: Scene, texts: Texts, look: Look) => Picture} */
export function pictureOf(scene, texts, { flipped, black }) {
  const { game } = scene;
  const isPlain = isThreeByThree(game) && !scene.namesCells && !flipped;
  const axes = isPlain ? null : { columns: game.columnNames, rows: game.rowNames };
  return {
    label: `${texts.labels.board}, ${boardName(game, texts)}`,
    layout: { rows: game.rows, columns: game.columns, flipped, black, axes, dense: isDense(game) },
    cells: game.cells.map((_, cell) => cellOf(scene, cell, texts)),
    strike: winningLine(game),
    fouls: (foulOn(scene, scene.preview) ?? game.foul)?.lines,
    pairs: scene.pairs,
    busy: scene.isBusy,
  };
}
