/** Questions about a game with a friend. */

/** @import { Game } from "../../core/game.js" */
/** @import { FriendMode, Mode } from "../../logic/mode.js" */
/** @import { Seat } from "../../logic/place.js" */
/** @import { FriendGame } from "../../logic/progress.js" */
/** @import { State } from "../../logic/state.js" */
import { gameAt } from "../../core/game.js";
import { isEmptyBoard, isOver, isSameStart } from "../../logic/game.js";
import { writeFriendLink } from "../../logic/links.js";
import { atBoardOf, isPlaying } from "../../logic/mode.js";
import { startsWith } from "../../logic/moves.js";

/** @type {(state: State) => FriendMode | null} */
export function friendIn({ mode }) {
  const atBoard = atBoardOf(mode);
  return atBoard.kind === "friend" ? atBoard : null;
}

/**
 * The game need not be on the board: other views may lie over it.
 * @type {(mode: Mode) => Seat | undefined}
 */
export function seatIn(mode) {
  if (mode.kind !== "friend") return isPlaying(mode) ? undefined : seatIn(mode.over);
  const { id, game, mark, isUnsent } = mode;
  return { link: writeFriendLink({ friend: id, game }), mark, isUnsent };
}

/** @type {(state: State, id: string) => FriendGame | undefined} */
export const findFriendGame = ({ progress }, id) => progress.friendGames.find((known) => known.id === id);

/** @type {(game: Game, earlier: Game) => boolean} */
const continues = (game, earlier) => isSameStart(game, earlier) && startsWith(game.moves, earlier.moves);

/**
 * How the board disagrees with what this device has seen of the game: it is behind, has other moves, or has moved for
 * the player.
 * @type {(state: State, friend: FriendMode) => "older" | "altered" | "ahead" | null}
 */
export function conflictOf(state, { id, game }) {
  const record = findFriendGame(state, id);
  if (!record) return null;
  const known = gameAt(record.position);
  if (!continues(game, known)) return continues(known, game) ? "older" : "altered";
  const movesDue = known.turn === record.mark ? 0 : 1;
  return game.moves.length > known.moves.length + movesDue ? "ahead" : null;
}

/**
 * A move in an older position would split the game in two.
 * @type {(state: State, friend: FriendMode) => boolean}
 */
export const canMove = (state, friend) =>
  !isOver(friend.game) && friend.game.turn === friend.mark && conflictOf(state, friend) !== "older";

/**
 * The last move must be sent before a rematch, or the friend would never see how the game ended.
 * @type {(friend: FriendMode) => boolean}
 */
export const canRematch = ({ game, isUnsent }) => isOver(game) && !isUnsent;

/**
 * Whether the friend has yet to answer this position, or to see how it ended.
 * @type {(friend: FriendMode) => boolean}
 */
export const isForFriend = ({ game, mark }) => game.turn !== mark;

/**
 * The game that was played last. It is offered while the board is still empty.
 * @type {(state: State, friend: FriendMode) => FriendGame | undefined}
 */
export const lastGame = ({ progress }, friend) =>
  isFresh(friend) ? progress.friendGames.find(({ id }) => id !== friend.id) : undefined;

/**
 * Whether nothing has been played or sent, so that the board can still be changed.
 * @type {(friend: FriendMode) => boolean}
 */
export const isFresh = (friend) => isEmptyBoard(friend.game) && !isForFriend(friend);
