/** Questions about a game whose moves travel in links. */

/** @import { Mark } from "../../../core/bindings.js" */
/** @import { Game } from "../../../core/game.js" */
/** @import { FriendMode, Proposal } from "../../../logic/mode.js" */
/** @import { State } from "../../../logic/state.js" */
import { gameAt } from "../../../core/game.js";
import { isEmptyBoard, isOver, other } from "../../../logic/game.js";
import { canEndEarly, continues, markAfter } from "../../../logic/match.js";
import { earlyEndsIn, receiverOf, seatOf } from "../logic.js";

/**
 * Whether a match has something of the player's that an earlier state of it lacks: an action, a resignation, or an
 * offer of a draw.
 * @type {(game: Game, known: Game, mark: Mark) => boolean}
 */
function actsFor(game, known, mark) {
  const own = markAfter(mark, known, game);
  const hasOffered = game.drawOffer === own || game.ending?.by === "agreement";
  const hasLost = game.ending !== null && game.results[own] === "lose";
  return (
    game.actors.includes(own, known.actions.length) || hasLost || (hasOffered && known.drawOffer !== mark)
  );
}

/**
 * How the board disagrees with what this device has seen of the game: it is behind, has other moves, or has moved for
 * the player.
 * @type {(state: State, friend: FriendMode) => "older" | "altered" | "ahead" | null}
 */
export function conflictOf(state, friend) {
  const [{ game }, seat] = [friend, seatOf(state, friend)];
  if (game.text === seat.position) return null;
  const known = gameAt(seat.position);
  if (!continues(game, known)) return continues(known, game) ? "older" : "altered";
  if (actsFor(game, known, seat.mark)) return "ahead";
  // With the same actions, only an offer of a draw can have come or gone.
  return continues(known, game) && !game.drawOffer ? "older" : null;
}

/**
 * Whether the friend has yet to answer this position, or to see how it ended. Either may send an agreed draw.
 * @type {(state: State, friend: FriendMode) => boolean}
 */
export const isForFriend = (state, friend) =>
  friend.game.ending?.by === "agreement" || receiverOf(friend.game) !== seatOf(state, friend).mark;

/**
 * A move in a position that the device disagrees with would overwrite the game that it knows. A link has no clock,
 * so a board that was set up with one waits for an invitation.
 * @type {(state: State, friend: FriendMode) => boolean}
 */
export const canMove = (state, friend) =>
  !isOver(friend.game) && !friend.game.clock && !isForFriend(state, friend) && !conflictOf(state, friend);

/**
 * A resignation or an offer travels in the player's next link, so it needs one that is still to be sent.
 * @type {(state: State, friend: FriendMode) => Proposal[]}
 */
export function proposalsTo(state, friend) {
  const { game } = friend;
  const isSent = isForFriend(state, friend) && !seatOf(state, friend).isUnsent;
  if (!canEndEarly(game) || conflictOf(state, friend) || isSent) return [];
  return earlyEndsIn(game);
}

/**
 * How many of a match's actions come before the player's latest turn, if that is its last.
 * @type {(game: Game, mark: Mark) => number}
 */
export const beforeOwnTurn = ({ actors }, mark) => actors.lastIndexOf(other(mark)) + 1;

/**
 * The player's turn can be undone until it is sent, from its own position or from the link that it answers.
 * @type {(state: State, friend: FriendMode) => boolean}
 */
export function canTakeBack(state, friend) {
  const { position, isUnsent, mark } = seatOf(state, friend);
  const known = gameAt(position);
  const start = beforeOwnTurn(known, mark);
  const isHere = isUnsent || (known.actor === mark && !isOver(known));
  const isShown = continues(known, friend.game) && friend.game.actions.length >= start;
  return isHere && isShown && !known.ending && known.actions.length > start;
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
  !friend.live &&
  isEmptyBoard(friend.game) &&
  (!isForFriend(state, friend) || seatOf(state, friend).isUnsent) &&
  !conflictOf(state, friend);
