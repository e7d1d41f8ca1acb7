/** @import { Settings } from "../../logic/settings.js" */
/** @import { State } from "../../logic/state.js" */
import { isPlaying } from "../../logic/mode.js";
import { choosesOpener, withChanges } from "../../logic/settings.js";
import { activeSettings } from "../../logic/state.js";

/** @type {(state: State) => State} */
export const openChoosing = (state) =>
  isPlaying(state.mode)
    ? { ...state, mode: { kind: "choosing", over: state.mode, draft: activeSettings(state) } }
    : state;

/** @type {(state: State, changes: Partial<Settings>) => State} */
export function changeDraft(state, changes) {
  const { mode } = state;
  if (mode.kind !== "choosing") return state;
  const draft = withChanges(mode.draft, changes);
  // Two people with stones have no list for this, and their tally is by colour.
  const isStarterFixed = draft.opponent.kind === "person" && choosesOpener(draft);
  return { ...state, mode: { ...mode, draft: isStarterFixed ? { ...draft, starter: "X" } : draft } };
}
