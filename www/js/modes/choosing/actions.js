/** @import { Settings } from "../../logic/settings.js" */
/** @import { State } from "../../logic/state.js" */
import { isPlaying } from "../../logic/mode.js";
import { withChanges } from "../../logic/settings.js";
import { activeSettings } from "../../logic/state.js";

/** @type {(state: State) => State} */
export const openChoosing = (state) =>
  isPlaying(state.mode)
    ? { ...state, mode: { kind: "choosing", over: state.mode, draft: activeSettings(state) } }
    : state;

/** @type {(state: State, changes: Partial<Settings>) => State} */
export function changeDraft(state, changes) {
  const { mode } = state;
  return mode.kind === "choosing"
    ? { ...state, mode: { ...mode, draft: withChanges(mode.draft, changes) } }
    : state;
}
