/** @import { Proposal } from "../logic/mode.js" */
/** @import { Decision } from "../logic/scene.js" */
/** @import { State } from "../logic/state.js" */
import { inAnalysis } from "../modes/analysis/actions.js";
import { pressCell } from "../modes/analysis/asking.js";
import { applyTool } from "../modes/analysis/study/tools.js";
import { decideWithFriend, markCell, proposeToFriend } from "../modes/friend/actions.js";
import { decide, pick, propose } from "../modes/play/actions.js";
import { inAttempt } from "../modes/puzzle/actions.js";
import { tryCell } from "../modes/puzzle/attempt.js";

/**
 * What a chosen cell means depends on who has the board.
 * @type {(state: State, cell: number, unsure?: boolean) => State}
 */
export function chooseCell(state, cell, unsure) {
  switch (state.mode.kind) {
    case "analysis":
      if (state.mode.tool) return applyTool(state, state.mode, state.mode.tool, cell);
      return inAnalysis(pressCell)(state, cell, unsure);
    case "puzzle":
      return inAttempt(tryCell)(state, cell, unsure);
    case "friend":
      return markCell(state, cell, unsure);
    default:
      return pick(state, cell, unsure);
  }
}

/** @type {(state: State, proposal: Proposal) => State} */
export const proposeEnding = (state, proposal) =>
  (state.mode.kind === "friend" ? proposeToFriend : propose)(state, proposal);

/** @type {(state: State, decision: Decision) => State} */
export const takeDecision = (state, decision) =>
  (state.mode.kind === "friend" ? decideWithFriend : decide)(state, decision);
