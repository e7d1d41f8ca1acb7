/** The tools that take over the board: while one is in hand, a press on a cell edits it and plays no move. */

/** @import { AnalysisMode, Tool } from "../../../logic/mode.js" */
/** @import { Scene } from "../../../logic/scene.js" */
/** @import { State } from "../../../logic/state.js" */
/** @import { Texts } from "../../../texts/en.js" */
import { nodeAt } from "../../../core/tree.js";
import { shownIn } from "../../../logic/mode.js";
import { numbered } from "../../../logic/scene.js";
import { notify } from "../../../logic/state.js";
import { goTo } from "../stepping.js";
import { toggleMark } from "./notes.js";
import { toggleStone } from "./setting-up.js";

/** @type {(analysis: AnalysisMode, tool: Tool | null) => AnalysisMode} */
export const takeTool = (analysis, tool) => ({ ...goTo(analysis, analysis.node), tool });

/** @type {(state: State, analysis: AnalysisMode, tool: Tool, cell: number) => State} */
export function applyTool(state, analysis, tool, cell) {
  const mode =
    tool.kind === "marks" ? toggleMark(analysis, cell, tool.pen) : toggleStone(analysis, cell, tool.mark);
  return mode ? { ...state, mode } : notify(state, { kind: "bothWon" });
}

/**
 * The board with only what the study holds: while a tool is in hand, so that the coach's advice is not taken for a
 * part of the study, and while the coach is hidden.
 * @type {(analysis: AnalysisMode, texts: Texts) => Pick<Scene, "remark"> & Partial<Scene>}
 */
export function plainScene(analysis, { study: words, labels: fixed }) {
  const { study, node, tool, isNumbered } = analysis;
  const [shown, { comment, marks, labels }] = [shownIn(analysis), nodeAt(study.tree, node)];
  return {
    ...(tool?.kind === "stones" && { status: fixed.setUp }),
    remark: tool ? words.help[tool.kind] : "",
    notes: { comment, marks, labels, branches: [] },
    numbered: numbered(shown, isNumbered ? shown.moves : [], 0),
    isFree: tool !== null,
  };
}
