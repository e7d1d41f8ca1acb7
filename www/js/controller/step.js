/** @import { State } from "../logic/state.js" */
/** @import { Keeper } from "./keeper.js" */
import { dismissNotices } from "../logic/state.js";
import { followSearches } from "../modes/analysis/searches.js";
import { agreeWithList } from "../modes/closing/actions.js";
import { followRoom } from "../modes/friend/live/actions.js";

/**
 * Takes one action, and saves what it changes.
 * @param {Keeper} keeper
 * @param {State} state
 * @param {(state: State) => State} action
 * @param {boolean} [keepNotices] The old notices stay, unless there are new ones.
 * @returns {State}
 */
export function step(keeper, state, action, keepNotices = false) {
  const before = dismissNotices(state);
  const after = keeper.save(before, followSearches(followRoom(agreeWithList(action(before)))));
  return keepNotices && after.notices.length === 0 ? { ...after, notices: state.notices } : after;
}

/** For what the player did not do, and so is no sign that the notices have been read. */
export const IN_THE_BACKGROUND = { keepNotices: true };
