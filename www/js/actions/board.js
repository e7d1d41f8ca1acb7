/** @import { State } from "../logic/state.js" */
import { inAnalysis } from "../modes/analysis/actions.js";
import { pressCell } from "../modes/analysis/asking.js";
import { pick } from "../modes/play/actions.js";

/**
 * A chosen cell is a move in the round, or one to try in an analysis.
 * @type {(state: State, cell: number, unsure?: boolean) => State}
 */
export const chooseCell = (state, cell, unsure) =>
  (state.mode.kind === "analysis" ? inAnalysis(pressCell) : pick)(state, cell, unsure);
