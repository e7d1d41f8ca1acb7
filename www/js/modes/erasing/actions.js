/** @import { State } from "../../logic/state.js" */

/** @type {(state: State) => State} */
export const askToErase = (state) =>
  state.mode.kind === "games" ? { ...state, mode: { kind: "erasing", over: state.mode } } : state;
