/** @import { State } from "../../logic/state.js" */
import { viewOf } from "../../logic/mode.js";

/** @type {(state: State) => State} */
export const openRules = (state) => ({ ...state, mode: { kind: "rules", over: viewOf(state.mode) } });
