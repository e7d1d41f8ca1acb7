/** A game with a friend, whose moves travel in links. */

/** @import { Game } from "../../core/game.js" */
/** @import { FriendLink } from "../../logic/links.js" */
/** @import { FriendMode } from "../../logic/mode.js" */
/** @import { Seat } from "../../logic/progress.js" */
/** @import { State } from "../../logic/state.js" */
import { afterMove, emptyGame, gameAt, rewound } from "../../core/game.js";
import { continues, isLegal, isOver, other } from "../../logic/game.js";
import { newId } from "../../logic/id.js";
import { playingOf } from "../../logic/mode.js";
import { activeSettings, addProgress } from "../../logic/state.js";
import { canMove, canRematch, canTakeBack, conflictOf, isForFriend, seatOf } from "./logic.js";

/** @type {(state: State, id: string, game: Game, isFromLink?: boolean) => State & { mode: FriendMode }} */
export const showFriendGame = (state, id, game, isFromLink = false) => ({
  ...state,
  mode: { kind: "friend", over: playingOf(state.mode), id, game, isFromLink, preview: null },
});

/** @type {(state: State, friend: FriendMode, changes: Partial<Seat>) => State} */
function changeSeat(state, friend, changes) {
  const seat = seatOf(state, friend);
  // A clock that was set back must not bury this under an earlier position.
  return addProgress(state, { seats: [{ ...seat, ...changes, at: Math.max(Date.now(), seat.at + 1) }] });
}

/**
 * Puts a position on the board, and notes it as the latest of its game.
 * @type {(state: State, friend: FriendMode, game: Game, changes?: Partial<Seat>) => State}
 */
const advance = (state, friend, game, changes) =>
  showFriendGame(
    changeSeat(state, friend, { position: game.position, isUnsent: false, ...changes }),
    friend.id,
    game,
  );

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
export const inviteFriend = (state, board = activeSettings(state).board) =>
  showFriendGame(state, newId(), emptyGame(board, "X"));

/**
 * A rematch has its first game's id, and its own number.
 * @type {(id: string) => { series: string, number: number }}
 */
function placeInSeries(id) {
  const [series = id, number = 1] = id.split("-");
  return { series, number: Number(number) };
}

/** @type {(series: string, number: number) => string} */
const idInSeries = (series, number) => (number === 1 ? series : `${series}-${number}`);

/**
 * The player's side in a game that is new to the device. In a rematch it is the other one than before.
 * @type {(state: State, link: FriendLink) => Pick<Seat, "mark" | "isGuessed">}
 */
function sideIn(state, { friend: id, game }) {
  const { series, number } = placeInSeries(id);
  const before = state.progress.seats.get(idInSeries(series, number - 1));
  return before
    ? { mark: other(before.mark), isGuessed: before.isGuessed }
    : { mark: game.turn, isGuessed: true };
}

/**
 * A link that disagrees with the known game is only shown. A side that was a mere guess is guessed again instead.
 * @type {(state: State, link: FriendLink) => State}
 */
export function openFriendLink(state, link) {
  const { friend: id, game } = link;
  const [shown, known] = [showFriendGame(state, id, game, true), state.progress.seats.get(id)];
  const { position } = game;
  if (!known) return changeSeat(shown, shown.mode, sideIn(state, link));
  if (known.position === position) return shown;
  if (!conflictOf(shown, shown.mode)) return changeSeat(shown, shown.mode, { position, isUnsent: false });
  const isNewGuess = known.isGuessed && continues(game, gameAt(known.position));
  return isNewGuess ? changeSeat(shown, shown.mode, { position, mark: game.turn }) : shown;
}

/** `unsure` is a touch on a small cell, which must be repeated to count. */
export const markCell = withFriend(
  (state, friend, /** @type {number} */ cell, /** @type {boolean | undefined} */ unsure) => {
    if (!canMove(state, friend) || !isLegal(friend.game, cell))
      return { ...state, mode: { ...friend, preview: null } };
    if (unsure && friend.preview !== cell) return { ...state, mode: { ...friend, preview: cell } };
    return advance(state, friend, afterMove(friend.game, cell), { isUnsent: true, isGuessed: false });
  },
);

export const takeBack = withFriend((state, friend) => {
  const known = gameAt(seatOf(state, friend).position);
  return canTakeBack(state, friend) ? advance(state, friend, rewound(known, known.moves.length - 1)) : state;
});

export const noteSent = withFriend((state, friend) =>
  seatOf(state, friend).isUnsent && !conflictOf(state, friend)
    ? changeSeat(state, friend, { isUnsent: false })
    : state,
);

export const showLatest = withFriend((state, friend) =>
  showFriendGame(state, friend.id, gameAt(seatOf(state, friend).position)),
);

/** The player agrees to go on from a link that disagrees with the known game. */
export const acceptLink = withFriend((state, friend) =>
  conflictOf(state, friend) ? advance(state, friend, friend.game) : state,
);

/** A move that was made for the wrong side, and never sent, is taken back. */
export const switchSides = withFriend((state, friend) => {
  const { mark, isUnsent } = seatOf(state, friend);
  const isMistaken = isUnsent && isForFriend(state, friend) && friend.game.moves.length > 0;
  const game = isMistaken ? rewound(friend.game, friend.game.moves.length - 1) : friend.game;
  return conflictOf(state, friend)
    ? state
    : advance(state, friend, game, { mark: other(mark), isGuessed: false });
});

export const flipFriendGame = withFriend((state, friend, /** @type {boolean} */ flipped) =>
  changeSeat(state, friend, { flipped }),
);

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
  if (!canRematch(state, friend)) return state;
  const [{ series, number }, { mark, flipped }] = [placeInSeries(friend.id), seatOf(state, friend)];
  const id = idInSeries(series, number + 1);
  const known = state.progress.seats.get(id);
  const next = showFriendGame(state, id, known ? gameAt(known.position) : rematchStart(friend.game));
  const { game } = next.mode;
  if (known && !known.isGuessed && (known.mark !== mark || game.moves.length > 0)) return next;
  const isUnsent = game.moves.length === 0 && game.turn === mark;
  return changeSeat(next, next.mode, { mark: other(mark), isGuessed: false, isUnsent, flipped });
});
