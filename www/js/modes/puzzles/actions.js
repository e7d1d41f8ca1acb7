/** @import { Mode, PuzzlesMode } from "../../logic/mode.js" */
/** @import { State } from "../../logic/state.js" */
import { isPlaying } from "../../logic/mode.js";
import { closeUntil } from "../../logic/state.js";

/** @type {(mode: Mode) => mode is PuzzlesMode["over"]} */
const canLieBeneath = (mode) => isPlaying(mode) || mode.kind === "report" || mode.kind === "friend";

/** @type {(state: State) => State} */
export function openPuzzles(state) {
  const ready = closeUntil(state, canLieBeneath);
  return canLieBeneath(ready.mode) ? { ...ready, mode: { kind: "puzzles", over: ready.mode } } : state;
}
