/** @import { FriendMode } from "../../logic/mode.js" */
/** @import { Settings } from "../../logic/settings.js" */
/** @import { State } from "../../logic/state.js" */
import { termsOf } from "../../logic/match.js";
import { atBoardOf, isPlaying } from "../../logic/mode.js";
import { choosesOpener, withChanges } from "../../logic/settings.js";
import { activeSettings } from "../../logic/state.js";
import { isFresh } from "../friend/link/logic.js";
import { seatOf } from "../friend/logic.js";

/**
 * A game with a friend can be changed until it has begun.
 * @type {(state: State) => boolean}
 */
export function canChoose(state) {
  const mode = atBoardOf(state.mode);
  return isPlaying(mode) || (mode.kind === "friend" && isFresh(state, mode));
}

/**
 * The settings of a game with a friend. In them X always starts, so the player is X if they start and O if not.
 * @type {(state: State, friend: FriendMode) => Settings}
 */
function friendDraft(state, friend) {
  const { game } = friend;
  const mark = seatOf(state, friend).mark === game.first ? "X" : "O";
  return { ...activeSettings(state), board: game.board, ...termsOf(game), mark, starter: "X" };
}

/** @type {(state: State) => State} */
export function openChoosing(state) {
  const { mode } = state;
  if (isPlaying(mode))
    return { ...state, mode: { kind: "choosing", over: mode, draft: activeSettings(state) } };
  if (mode.kind !== "friend" || !canChoose(state)) return state;
  return { ...state, mode: { kind: "choosing", over: mode, draft: friendDraft(state, mode) } };
}

/** @type {(state: State, changes: Partial<Settings>) => State} */
export function changeDraft(state, changes) {
  const { mode } = state;
  if (mode.kind !== "choosing") return state;
  const draft = withChanges(mode.draft, changes);
  // Two people with stones have no list for this, and their tally is by colour.
  const isStarterFixed = draft.opponent.kind === "person" && choosesOpener(draft);
  return { ...state, mode: { ...mode, draft: isStarterFixed ? { ...draft, starter: "X" } : draft } };
}
