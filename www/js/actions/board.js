/** @import { State } from "../logic/state.js" */
import { inAnalysis } from "../modes/analysis/actions.js";
import { tryMove } from "../modes/analysis/stepping.js";
import { pick } from "../modes/play/actions.js";

/**
 * A chosen cell is a move in the round, or one to try in an analysis.
 * @type {(state: State, cell: number, unsure?: boolean) => State}
 */
export const chooseCell = (state, cell, unsure) =>
  (state.mode.kind === "analysis" ? inAnalysis(tryMove) : pick)(state, cell, unsure);
