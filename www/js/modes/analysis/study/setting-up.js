/** The position editor: stones of either side, the side to move, and turning the board. */

/** @import { Mark, Transform } from "../../../core/bindings.js" */
/** @import { AnalysisMode } from "../../../logic/mode.js" */
import { ifLegal } from "../../../core/game.js";
import { nodeAt } from "../../../core/tree.js";
import { other } from "../../../logic/game.js";
import { lookOf } from "../../../logic/look.js";
import { shownIn } from "../../../logic/mode.js";
import { withEdit } from "../../../logic/study.js";
import { edit, isAtEndOfEntry, undoEdit, withStudy } from "../editing.js";
import { reviewInBackground } from "../reviewing.js";

/** @typedef {{ cells: (Mark | null)[], turn: Mark }} Diagram */

/**
 * Whether it matters which side is Black. In a set-up that is X, and on an empty board whoever starts.
 * @type {(analysis: AnalysisMode) => boolean}
 */
function hasColours(analysis) {
  const game = shownIn(analysis);
  return game.rule === "renju" || lookOf(analysis.study, game).black !== null;
}

/**
 * The position on the board as the editor has it. Where colours matter, Black's stones are X's.
 * @type {(analysis: AnalysisMode) => Diagram}
 */
export function diagramIn(analysis) {
  const { cells, turn, black } = shownIn(analysis);
  const isExchanged = black === "O" && hasColours(analysis);
  return isExchanged
    ? { cells: cells.map((mark) => mark && other(mark)), turn: other(turn) }
    : { cells, turn };
}

/**
 * Black starts on an empty board.
 * @type {(analysis: AnalysisMode, cells?: Diagram["cells"]) => boolean}
 */
export const canChooseTurn = (analysis, cells = shownIn(analysis).cells) =>
  cells.some(Boolean) || !hasColours(analysis);

/**
 * Null if both sides would have won.
 * @type {(analysis: AnalysisMode, changes: Partial<Diagram>) => AnalysisMode | null}
 */
function setUp(analysis, changes) {
  const [before, { study, node }] = [diagramIn(analysis), analysis];
  const { cells, turn } = { ...before, ...changes };
  if (turn === before.turn && cells.every((mark, cell) => mark === before.cells[cell])) return analysis;
  // A set-up that passes through a win on its way must keep its own side to move.
  const keepsTurn = !changes.turn && turn === shownIn(analysis).turn;
  const toMove = canChooseTurn(analysis, cells) ? (keepsTurn ? undefined : turn) : "X";
  const isMain = isAtEndOfEntry(analysis);
  const changed = ifLegal(() => withEdit(study, { kind: "setup", node, cells, turn: toMove, isMain }));
  return (
    changed && withStudy(analysis, changed, nodeAt(changed.tree, node).children.at(isMain ? 0 : -1) ?? node)
  );
}

/**
 * Puts a stone on a cell, or with null clears it. A stone that is there already is taken off. It is null if both
 * sides would have won.
 * @type {(analysis: AnalysisMode, cell: number, mark: Mark | null) => AnalysisMode | null}
 */
export function toggleStone(analysis, cell, mark) {
  const { cells } = diagramIn(analysis);
  return setUp(analysis, { cells: cells.with(cell, cells[cell] === mark ? null : mark) });
}

/** @type {(analysis: AnalysisMode, turn: Mark) => AnalysisMode} */
export const chooseTurn = (analysis, turn) => setUp(analysis, { turn }) ?? analysis;

/** @type {(analysis: AnalysisMode) => AnalysisMode} */
export const clearBoard = (analysis) =>
  setUp(analysis, { cells: shownIn(analysis).cells.map(() => null) }) ?? analysis;

/**
 * What was found of the old cells no longer applies, so a review is made again.
 * @type {(analysis: AnalysisMode, turn: (analysis: AnalysisMode) => AnalysisMode) => AnalysisMode}
 */
function turned(analysis, turn) {
  const changed = turn({ ...analysis, task: null });
  return analysis.review.stage === "idle" ? changed : reviewInBackground(changed);
}

/**
 * Turns or mirrors the whole study as the player sees it, whichever way up its rows are drawn.
 * @type {(analysis: AnalysisMode, seen: Exclude<Transform, "anticlockwise">) => AnalysisMode}
 */
export function transformBoard(analysis, seen) {
  const { study, node } = analysis;
  const how = seen === "clockwise" && lookOf(study, shownIn(analysis)).flipped ? "anticlockwise" : seen;
  return turned(analysis, (it) => edit(it, { kind: "transform", node, how }, node));
}

/**
 * Takes back the last edit, which may have turned the board.
 * @type {(analysis: AnalysisMode) => AnalysisMode}
 */
export const undo = (analysis) =>
  analysis.study.edits.at(-1)?.kind === "transform" ? turned(analysis, undoEdit) : undoEdit(analysis);
