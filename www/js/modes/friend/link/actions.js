/** A game with a friend, whose moves travel in links. */

/** @import { Action } from "../../../core/bindings.js" */
/** @import { Game } from "../../../core/game.js" */
/** @import { FriendLink } from "../../../logic/links.js" */
/** @import { FriendMode } from "../../../logic/mode.js" */
/** @import { Seat } from "../../../logic/progress.js" */
/** @import { State } from "../../../logic/state.js" */
/** @import { Transport } from "../logic.js" */
import { afterAction, gameAt, undoneTo } from "../../../core/game.js";
import { isOver, other } from "../../../logic/game.js";
import { continues, markAfter, readyToPlay, rematchStart } from "../../../logic/match.js";
import { idInSeries, placeInSeries } from "../../../logic/series.js";
import { addProgress } from "../../../logic/state.js";
import { receiverOf, seatOf, showFriendGame, withFriend } from "../logic.js";
import {
  beforeOwnTurn,
  canMove,
  canRematch,
  canTakeBack,
  conflictOf,
  isForFriend,
  proposalsTo,
} from "./logic.js";

/** @type {(state: State, friend: FriendMode, changes: Partial<Seat>) => State} */
export function changeSeat(state, friend, changes) {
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
export const advance = (state, friend, game, changes) =>
  showFriendGame(
    changeSeat(state, friend, { ...movedTo(seatOf(state, friend), game), ...changes }),
    friend.id,
    game,
  );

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
export function takeLink(state, link) {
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

/** @type {Transport["takeBack"]} */
function takeBack(state, friend) {
  const known = gameAt(seatOf(state, friend).position);
  return advance(state, friend, readyToPlay(undoneTo(known, known.actions.length - 1)));
}

export const noteSent = withFriend((state, friend) =>
  !friend.live && seatOf(state, friend).isUnsent && !conflictOf(state, friend)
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

/**
 * The new id is derived from this game's, so two friends who both ask for a rematch get the same game.
 * @type {Transport["rematch"]}
 */
function rematch(state, friend) {
  const [{ series, number }, before] = [placeInSeries(friend.id), seatOf(state, friend)];
  const id = idInSeries(series, number + 1);
  const known = state.progress.seats.get(id);
  const next = showFriendGame(state, id, known ? gameAt(known.position) : rematchStart(friend.game));
  const { game } = next.mode;
  const [{ mark }, { flipped, stones }] = [movedTo(before, game), before];
  if (known && !known.isGuessed && (known.mark !== mark || game.moves.length > 0)) return next;
  const isUnsent = game.moves.length === 0 && game.actor === mark;
  return changeSeat(next, next.mode, { mark: other(mark), isGuessed: false, isUnsent, flipped, stones });
}

/** @type {Transport} */
export const BY_LINK = {
  canMove,
  proposals: proposalsTo,
  canAcceptDraw: canMove,
  canTakeBack,
  canRematch,
  act,
  takeBack,
  rematch,
  changeLook: changeSeat,
};
