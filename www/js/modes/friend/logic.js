/** Questions about a game with a friend. */

/** @import { FriendMode } from "../../logic/mode.js" */
/** @import { Seat } from "../../logic/progress.js" */
/** @import { State } from "../../logic/state.js" */
import { gameAt } from "../../core/game.js";
import { continues, isEmptyBoard, isOver } from "../../logic/game.js";
import { atBoardOf } from "../../logic/mode.js";
import { activeSettings } from "../../logic/state.js";

/** @type {(state: State) => FriendMode | null} */
export function friendIn({ mode }) {
  const atBoard = atBoardOf(mode);
  return atBoard.kind === "friend" ? atBoard : null;
}

/**
 * A game that the device does not know is taken to be the player's to move in.
 * @type {(state: State, friend: Pick<FriendMode, "id" | "game">) => Seat}
 */
export const seatOf = (state, { id, game }) =>
  state.progress.seats.get(id) ?? {
    ...{ id, position: game.position, mark: game.turn, at: 0 },
    ...{ isGuessed: false, isUnsent: false, flipped: activeSettings(state).flipped },
  };

/**
 * How the board disagrees with what this device has seen of the game: it is behind, has other moves, or has moved for
 * the player.
 * @type {(state: State, friend: FriendMode) => "older" | "altered" | "ahead" | null}
 */
export function conflictOf(state, friend) {
  const [{ game }, seat] = [friend, seatOf(state, friend)];
  if (game.position === seat.position) return null;
  const known = gameAt(seat.position);
  if (!continues(game, known)) return continues(known, game) ? "older" : "altered";
  const movesDue = known.turn === seat.mark ? 0 : 1;
  return game.moves.length > known.moves.length + movesDue ? "ahead" : null;
}

/**
 * Whether the friend has yet to answer this position, or to see how it ended.
 * @type {(state: State, friend: FriendMode) => boolean}
 */
export const isForFriend = (state, friend) => friend.game.turn !== seatOf(state, friend).mark;

/**
 * A move in a position that the device disagrees with would overwrite the game that it knows.
 * @type {(state: State, friend: FriendMode) => boolean}
 */
export const canMove = (state, friend) =>
  !isOver(friend.game) && !isForFriend(state, friend) && !conflictOf(state, friend);

/**
 * The player's move can be undone until it is sent, from its own position or from the link that it answers.
 * @type {(state: State, friend: FriendMode) => boolean}
 */
export function canTakeBack(state, friend) {
  const { position, isUnsent } = seatOf(state, friend);
  const known = gameAt(position);
  const behind = known.moves.length - friend.game.moves.length;
  return isUnsent && known.moves.length > 0 && continues(known, friend.game) && behind <= 1;
}

/**
 * The last move must be sent before a rematch, or the friend would never see how the game ended.
 * @type {(state: State, friend: FriendMode) => boolean}
 */
export const canRematch = (state, friend) =>
  isOver(friend.game) && !seatOf(state, friend).isUnsent && !conflictOf(state, friend);

/**
 * Whether nothing has been played or sent, so that the board can still be changed.
 * @type {(state: State, friend: FriendMode) => boolean}
 */
export const isFresh = (state, friend) =>
  isEmptyBoard(friend.game) && !isForFriend(state, friend) && !conflictOf(state, friend);
