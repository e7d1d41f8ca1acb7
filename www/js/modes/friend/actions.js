/** A game with a friend, whose moves travel in links. Whoever opens a link plays the side to move. */

/** @import { Mark } from "../../core/bindings.js" */
/** @import { Game } from "../../core/game.js" */
/** @import { FriendLink } from "../../logic/links.js" */
/** @import { FriendMode } from "../../logic/mode.js" */
/** @import { Seat } from "../../logic/place.js" */
/** @import { FriendGame } from "../../logic/progress.js" */
/** @import { State } from "../../logic/state.js" */
import { afterMove, emptyGame, gameAt, rewound } from "../../core/game.js";
import { isLegal, isOver, other } from "../../logic/game.js";
import { newId } from "../../logic/id.js";
import { writeFriendLink } from "../../logic/links.js";
import { playingOf } from "../../logic/mode.js";
import { activeSettings, addProgress } from "../../logic/state.js";
import { canMove, canRematch, conflictOf, findFriendGame, lastGame } from "./logic.js";

/** @type {(state: State, id: string, game: Game, mark: Mark) => FriendMode} */
const friendGame = ({ mode }, id, game, mark) => ({
  kind: "friend",
  over: playingOf(mode),
  id,
  game,
  mark,
  isUnsent: false,
  preview: null,
});

/**
 * Puts a game on the board, and notes it as the latest that this device has seen.
 * @type {(state: State, friend: FriendMode) => State}
 */
function showAndRecord(state, friend) {
  const { id, game, mark } = friend;
  // A clock that was set back must not bury this under an earlier position.
  const at = Math.max(Date.now(), (state.progress.friendGames[0]?.at ?? 0) + 1);
  return addProgress(
    { ...state, mode: friend },
    { friendGames: [{ id, position: game.position, mark, at }] },
  );
}

/** @type {(state: State, known: FriendGame | undefined) => State} */
const resume = (state, known) =>
  known ? { ...state, mode: friendGame(state, known.id, gameAt(known.position), known.mark) } : state;

/**
 * Wraps an action so that it applies only while a game with a friend is on the board.
 * @type {<Args extends unknown[]>(
 *   action: (state: State, friend: FriendMode, ...args: Args) => State,
 * ) => (state: State, ...args: Args) => State}
 */
const withFriend =
  (action) =>
  (state, ...args) =>
    state.mode.kind === "friend" ? action(state, state.mode, ...args) : state;

/** @type {(state: State, board?: string) => State} */
export const inviteFriend = (state, board = activeSettings(state).board) => ({
  ...state,
  mode: friendGame(state, newId(), emptyGame(board, "X"), "X"),
});

/**
 * @param {State} state
 * @param {FriendLink} link
 * @param {Seat} [seat] The player's side, if this tab has shown the link before. It stops a sender from answering
 *   their own move.
 * @returns {State}
 */
export function openFriendLink(state, link, seat) {
  const { friend: id, game } = link;
  const opened = friendGame(state, id, game, findFriendGame(state, id)?.mark ?? game.turn);
  const friend =
    seat?.link === writeFriendLink(link) ? { ...opened, mark: seat.mark, isUnsent: seat.isUnsent } : opened;
  return conflictOf(state, friend) ? { ...state, mode: friend } : showAndRecord(state, friend);
}

/** `unsure` is a touch on a small cell, which must be repeated to count. */
export const markCell = withFriend(
  (state, friend, /** @type {number} */ cell, /** @type {boolean | undefined} */ unsure) => {
    if (!canMove(state, friend) || !isLegal(friend.game, cell))
      return { ...state, mode: { ...friend, preview: null } };
    if (unsure && friend.preview !== cell) return { ...state, mode: { ...friend, preview: cell } };
    return showAndRecord(state, {
      ...friend,
      game: afterMove(friend.game, cell),
      isUnsent: true,
      preview: null,
    });
  },
);

export const takeBack = withFriend((state, friend) => {
  const { game, isUnsent } = friend;
  return isUnsent && !conflictOf(state, friend)
    ? showAndRecord(state, { ...friend, game: rewound(game, game.moves.length - 1), isUnsent: false })
    : state;
});

export const noteSent = withFriend((state, friend) => ({ ...state, mode: { ...friend, isUnsent: false } }));

export const showLatest = withFriend((state, { id }) => resume(state, findFriendGame(state, id)));

export const showLastGame = withFriend((state, friend) => resume(state, lastGame(state, friend)));

/**
 * A rematch starts where the game did, unless that is a set-up that is already over.
 * @type {(game: Game) => Game}
 */
function rematchStart({ start, board, first }) {
  const again = gameAt(start);
  return isOver(again) ? emptyGame(board, first) : again;
}

/** The new id is derived from this game's, so two friends who both ask for a rematch get the same game. */
export const rematch = withFriend((state, friend) => {
  if (!canRematch(friend)) return state;
  const { id, game, mark } = friend;
  const [series, round = 1] = id.split("-");
  const nextId = `${series}-${Number(round) + 1}`;
  const known = findFriendGame(state, nextId);
  if (known) return resume(state, known);
  return showAndRecord(state, friendGame(state, nextId, rematchStart(game), other(mark)));
});
