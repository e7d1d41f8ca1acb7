/** @import { State } from "../logic/state.js" */
import { inAnalysis } from "../modes/analysis/actions.js";
import { pressCell } from "../modes/analysis/asking.js";
import { markCell } from "../modes/friend/actions.js";
import { pick } from "../modes/play/actions.js";
import { inAttempt } from "../modes/puzzle/actions.js";
import { tryCell } from "../modes/puzzle/attempt.js";

/**
 * What a chosen cell means depends on who has the board.
 * @type {(state: State, cell: number, unsure?: boolean) => State}
 */
export function chooseCell(state, cell, unsure) {
  switch (state.mode.kind) {
    case "analysis":
      return inAnalysis(pressCell)(state, cell, unsure);
    case "puzzle":
      return inAttempt(tryCell)(state, cell, unsure);
    case "friend":
      return markCell(state, cell, unsure);
    default:
      return pick(state, cell, unsure);
  }
}
