/** What can be read off a game with a friend. */

/** @import { Game } from "../../core/game.js" */
/** @import { FriendMode } from "../../logic/mode.js" */
/** @import { FriendGame } from "../../logic/progress.js" */
/** @import { State } from "../../logic/state.js" */
import { gameAt } from "../../core/game.js";
import { isOver, isSameStart } from "../../logic/game.js";
import { atBoardOf } from "../../logic/mode.js";
import { startsWith } from "../../logic/moves.js";

/** @type {(state: State) => FriendMode | null} */
export function friendIn({ mode }) {
  const atBoard = atBoardOf(mode);
  return atBoard.kind === "friend" ? atBoard : null;
}

/** @type {(state: State, id: string) => FriendGame | undefined} */
export const recordOf = ({ progress }, id) => progress.friendGames.find((known) => known.id === id);

/** @type {(game: Game, earlier: Game) => boolean} */
const continues = (game, earlier) => isSameStart(game, earlier) && startsWith(game.moves, earlier.moves);

/**
 * How the board disagrees with what this device has seen of the game: it is behind, or has other moves.
 * @type {(state: State, friend: FriendMode) => "older" | "altered" | null}
 */
export function conflictOf(state, { id, game }) {
  const record = recordOf(state, id);
  const known = record ? gameAt(record.position) : game;
  if (continues(game, known)) return null;
  return continues(known, game) ? "older" : "altered";
}

/**
 * A move in an older position would split the game in two.
 * @type {(state: State, friend: FriendMode) => boolean}
 */
export const canMove = (state, friend) =>
  !isOver(friend.game) && friend.game.turn === friend.mark && conflictOf(state, friend) !== "older";

/**
 * Whether the friend has yet to answer this position, or to see how it ended.
 * @type {(friend: FriendMode) => boolean}
 */
export const isForFriend = ({ game, mark }) => game.turn !== mark;

/**
 * The game that was played last, if an empty board could give way to it.
 * @type {(state: State, friend: FriendMode) => FriendGame | undefined}
 */
export const lastGame = ({ progress }, friend) =>
  isFresh(friend) ? progress.friendGames.find(({ id }) => id !== friend.id) : undefined;

/**
 * Whether nothing has been played or sent, so that the board can still be changed.
 * @type {(friend: FriendMode) => boolean}
 */
export const isFresh = (friend) => friend.game.moves.length === 0 && !isForFriend(friend);
