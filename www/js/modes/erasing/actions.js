/** @import { State } from "../../logic/state.js" */
import { isAtBoard } from "../../logic/mode.js";

/** @type {(state: State) => State} */
export const askToErase = (state) =>
  state.memory !== "off" && isAtBoard(state.mode)
    ? { ...state, mode: { kind: "erasing", over: state.mode } }
    : state;
