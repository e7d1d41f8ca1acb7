/** The player's own notes: comments, marks and letters on cells, and the facts of the game. */

/** @import { AnalysisMode, Pen } from "../../../logic/mode.js" */
/** @import { InfoChanges } from "../../../logic/study.js" */
import { nodeAt } from "../../../core/tree.js";
import { edit } from "../editing.js";

const LETTERS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];

/**
 * The first letter that no cell has. After Z come numbers.
 * @type {(labels: { text: string }[]) => string}
 */
function freeLabel(labels) {
  const candidates = [...LETTERS, ...labels.map((_, index) => String(index + 1))];
  return candidates.find((text) => !labels.some((label) => label.text === text)) ?? "";
}

/** @type {(analysis: AnalysisMode, comment: string) => AnalysisMode} */
export const writeComment = (analysis, comment) =>
  edit(analysis, { kind: "comment", node: analysis.node, comment }, analysis.node);

/**
 * Draws on a cell, or takes off what the same pen drew there. A cell has one shape and one label at most.
 * @type {(analysis: AnalysisMode, cell: number, pen: Pen) => AnalysisMode}
 */
export function toggleMark(analysis, cell, pen) {
  const { study, node } = analysis;
  const { marks, labels } = nodeAt(study.tree, node);
  /** @type {<T extends { cell: number }>(all: T[], drawn: T | false) => T[]} */
  const replaced = (all, drawn) => [...all.filter((it) => it.cell !== cell), ...(drawn ? [drawn] : [])];
  const drawing =
    pen === "letter"
      ? {
          labels: replaced(
            labels,
            !labels.some((it) => it.cell === cell) && { cell, text: freeLabel(labels) },
          ),
        }
      : {
          marks: replaced(
            marks,
            !marks.some((it) => it.cell === cell && it.shape === pen) && { cell, shape: pen },
          ),
        };
  return edit(analysis, { kind: "marks", node, drawing }, node);
}

/** @type {(analysis: AnalysisMode, info: InfoChanges) => AnalysisMode} */
export const changeInfo = (analysis, info) =>
  edit(analysis, { kind: "info", node: analysis.node, info }, analysis.node);
