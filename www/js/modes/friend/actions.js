/** A game with a friend, whose moves travel in links. */

/** @import { Action } from "../../core/bindings.js" */
/** @import { Game } from "../../core/game.js" */
/** @import { FriendLink } from "../../logic/links.js" */
/** @import { LookChoice } from "../../logic/look.js" */
/** @import { FriendMode, Proposal } from "../../logic/mode.js" */
/** @import { Seat } from "../../logic/progress.js" */
/** @import { Decision } from "../../logic/scene.js" */
/** @import { State } from "../../logic/state.js" */
import { afterAction, emptyGame, gameAt, undoneTo } from "../../core/game.js";
import { isOver, other, press } from "../../logic/game.js";
import { newId } from "../../logic/id.js";
import { allowsSwap2, continues, markAfter, readyToPlay, termsOf } from "../../logic/match.js";
import { playingOf } from "../../logic/mode.js";
import { activeSettings, addProgress } from "../../logic/state.js";
import {
  beforeOwnTurn,
  canMove,
  canRematch,
  canTakeBack,
  conflictOf,
  isForFriend,
  proposalsTo,
  receiverOf,
  seatOf,
} from "./logic.js";

/** @type {(state: State, id: string, game: Game, isFromLink?: boolean) => State & { mode: FriendMode }} */
export const showFriendGame = (state, id, game, isFromLink = false) => ({
  ...state,
  mode: { kind: "friend", over: playingOf(state.mode), id, game, isFromLink, proposal: null, preview: null },
});

/** @type {(state: State, friend: FriendMode, changes: Partial<Seat>) => State} */
function changeSeat(state, friend, changes) {
  const seat = seatOf(state, friend);
  // A clock that was set back must not bury this under an earlier position.
  return addProgress(state, { seats: [{ ...seat, ...changes, at: Math.max(Date.now(), seat.at + 1) }] });
}

/**
 * What a seat has once a match is the latest of its game. The player's mark follows them through Swap2.
 * @type {(seat: Seat, game: Game) => Pick<Seat, "position" | "mark" | "isUnsent">}
 */
const movedTo = ({ position, mark }, game) => ({
  position: game.text,
  mark: markAfter(mark, gameAt(position), game),
  isUnsent: false,
});

/**
 * Puts a position on the board, and notes it as the latest of its game.
 * @type {(state: State, friend: FriendMode, game: Game, changes?: Partial<Seat>) => State}
 */
const advance = (state, friend, game, changes) =>
  showFriendGame(
    changeSeat(state, friend, { ...movedTo(seatOf(state, friend), game), ...changes }),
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

/** @type {(state: State, board?: string, swap2?: boolean) => State} */
export const inviteFriend = (
  state,
  board = activeSettings(state).board,
  swap2 = activeSettings(state).swap2,
) => showFriendGame(state, newId(), emptyGame(board, "X", { swap2: swap2 && allowsSwap2(board) }));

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
 * The player's side in a game that is new to the device. In a rematch they have the other seat than before.
 * @type {(state: State, link: FriendLink) => Pick<Seat, "mark" | "isGuessed">}
 */
function sideIn(state, { friend: id, game }) {
  const { series, number } = placeInSeries(id);
  const before = state.progress.seats.get(idInSeries(series, number - 1));
  return before
    ? { mark: other(movedTo(before, game).mark), isGuessed: before.isGuessed }
    : { mark: receiverOf(game), isGuessed: true };
}

/**
 * A link that disagrees with the known game is only shown. A side that was a mere guess is guessed again instead.
 * @type {(state: State, link: FriendLink) => State}
 */
export function openFriendLink(state, link) {
  const { friend: id, game } = link;
  const [shown, known] = [showFriendGame(state, id, game, true), state.progress.seats.get(id)];
  const position = game.text;
  if (!known) return changeSeat(shown, shown.mode, sideIn(state, link));
  if (known.position === position) return shown;
  if (!conflictOf(shown, shown.mode)) return changeSeat(shown, shown.mode, movedTo(known, game));
  const isNewGuess = known.isGuessed && continues(game, gameAt(known.position));
  return isNewGuess ? changeSeat(shown, shown.mode, { position, mark: receiverOf(game) }) : shown;
}

/**
 * The player does something. There is a link to send once the friend has to answer it, or to see the end.
 * @type {(state: State, friend: FriendMode, action: Action) => State}
 */
function act(state, friend, action) {
  const { mark } = seatOf(state, friend);
  const game = afterAction(friend.game, action, mark);
  const isUnsent = isOver(game) || game.actor !== markAfter(mark, friend.game, game);
  return advance(state, friend, game, { isUnsent, isGuessed: false });
}

/** `unsure` is a touch on a small cell, which must be repeated to count. */
export const markCell = withFriend(
  (state, friend, /** @type {number} */ cell, /** @type {boolean | undefined} */ unsure) => {
    const pressed = canMove(state, friend)
      ? press(friend.game, cell, { ...friend, unsure })
      : { preview: null };
    return pressed === "plays"
      ? act(state, friend, cell)
      : { ...state, mode: { ...friend, ...pressed, proposal: null } };
  },
);

export const proposeToFriend = withFriend((state, friend, /** @type {Proposal} */ proposal) =>
  proposalsTo(state, friend).includes(proposal)
    ? { ...state, mode: { ...friend, proposal, preview: null } }
    : state,
);

export const decideWithFriend = withFriend((state, friend, /** @type {Decision} */ { action }) =>
  action === null ? { ...state, mode: { ...friend, proposal: null } } : act(state, friend, action),
);

export const takeBack = withFriend((state, friend) => {
  const known = gameAt(seatOf(state, friend).position);
  return canTakeBack(state, friend)
    ? advance(state, friend, readyToPlay(undoneTo(known, known.actions.length - 1)))
    : state;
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
  const isMistaken = isUnsent && isForFriend(state, friend) && !friend.game.ending;
  const game = isMistaken ? undoneTo(friend.game, beforeOwnTurn(friend.game, mark)) : friend.game;
  return conflictOf(state, friend)
    ? state
    : advance(state, friend, game, { mark: other(markAfter(mark, friend.game, game)), isGuessed: false });
});

export const changeFriendLook = withFriend((state, friend, /** @type {LookChoice} */ look) =>
  changeSeat(state, friend, look),
);

/**
 * A rematch starts where the game did, unless that is a set-up that is already over.
 * @type {(game: Game) => Game}
 */
function rematchStart(game) {
  const [again, terms] = [gameAt(game.start), termsOf(game)];
  return isOver(again) || terms.swap2 ? emptyGame(game.board, game.first, terms) : readyToPlay(again);
}

/** The new id is derived from this game's, so two friends who both ask for a rematch get the same game. */
export const rematch = withFriend((state, friend) => {
  if (!canRematch(state, friend)) return state;
  const [{ series, number }, before] = [placeInSeries(friend.id), seatOf(state, friend)];
  const id = idInSeries(series, number + 1);
  const known = state.progress.seats.get(id);
  const next = showFriendGame(state, id, known ? gameAt(known.position) : rematchStart(friend.game));
  const { game } = next.mode;
  const [{ mark }, { flipped, stones }] = [movedTo(before, game), before];
  if (known && !known.isGuessed && (known.mark !== mark || game.moves.length > 0)) return next;
  const isUnsent = game.moves.length === 0 && game.actor === mark;
  return changeSeat(next, next.mode, { mark: other(mark), isGuessed: false, isUnsent, flipped, stones });
});
