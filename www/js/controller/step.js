/** @import { State } from "../logic/state.js" */
/** @import { Memory } from "./memory.js" */
import { dismissNotices } from "../logic/state.js";
import { agreeWithList } from "../modes/closing/actions.js";

/**
 * Takes one action: it starts from what other tabs have stored, and what it changes is saved.
 * @param {Memory} memory
 * @param {State} state
 * @param {(state: State) => State} action
 * @param {boolean} [keepNotices] The old notices stay, unless there are new ones.
 * @returns {State}
 */
export function step(memory, state, action, keepNotices = false) {
  const before = agreeWithList(memory.catchUp(dismissNotices(state)));
  const after = memory.save(before, action(before));
  return keepNotices && after.notices.length === 0 ? { ...after, notices: state.notices } : after;
}
