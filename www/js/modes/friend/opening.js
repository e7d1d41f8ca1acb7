/** The ways into a game with a friend, and from one transport to the other. */

/** @import { Mark } from "../../core/bindings.js" */
/** @import { Game } from "../../core/game.js" */
/** @import { FriendLink } from "../../logic/links.js" */
/** @import { FriendMode } from "../../logic/mode.js" */
/** @import { Challenge, Invitation, Room } from "../../logic/room.js" */
/** @import { Settings } from "../../logic/settings.js" */
/** @import { State } from "../../logic/state.js" */
import { emptyGame, gameAt, undoneTo, withoutClock } from "../../core/game.js";
import { isEmptyBoard, isOver, other } from "../../logic/game.js";
import { newId } from "../../logic/id.js";
import { continues } from "../../logic/match.js";
import { liveRoomOf, roomAt, seatInRoom } from "../../logic/progress.js";
import { changeRoom, isInvitation, tableIn } from "../../logic/room.js";
import { idInSeries, placeInSeries } from "../../logic/series.js";
import { activeSettings, addProgress, notify } from "../../logic/state.js";
import { gameOf } from "../../logic/table.js";
import { advance, changeSeat, takeLink } from "./link/actions.js";
import { canTakeBack, conflictOf, isFresh } from "./link/logic.js";
import { showLive } from "./live/actions.js";
import { receiverOf, seatOf, showFriendGame, viewerOf, withFriend } from "./logic.js";

/**
 * A game by link in which the player has a mark. An empty board on which they start needs no seat yet.
 * @type {(state: State, id: string, game: Game, mark: Mark) => State}
 */
function sitDown(state, id, game, mark) {
  const shown = showFriendGame(state, id, game);
  const isForFriend = receiverOf(game) !== mark;
  if (isEmptyBoard(game) && !isForFriend && !state.progress.seats.has(id)) return shown;
  return changeSeat(shown, shown.mode, {
    position: game.text,
    mark,
    isGuessed: false,
    isUnsent: isForFriend,
  });
}

/**
 * An empty board, from which the player invites the friend or moves by link. X starts.
 * @type {(state: State, choice?: Pick<Settings, "board" | "swap2" | "clock" | "mark">) => State}
 */
export const newFriendGame = (state, choice = { ...activeSettings(state), clock: null, mark: "X" }) =>
  sitDown(state, newId(), emptyGame(choice.board, "X", choice), choice.mark);

/**
 * A game can become a live one until anything of it has been sent.
 * @type {(state: State, friend: FriendMode) => boolean}
 */
export function canInvite(state, friend) {
  const [{ game }, { mark }] = [friend, seatOf(state, friend)];
  if (!state.hasRelay || friend.live || conflictOf(state, friend) || isOver(game) || game.drawOffer)
    return false;
  const isFirstTurn = canTakeBack(state, friend) && !game.actors.includes(other(mark));
  const isFirstGame = placeInSeries(friend.id).number === 1 && !roomAt(state.progress, friend.id);
  return isFirstGame && (isFresh(state, friend) || isFirstTurn);
}

/**
 * Whether the player has yet to choose between inviting and moving by link.
 * @type {(state: State, friend: FriendMode) => boolean}
 */
export const isUndecided = (state, friend) => canInvite(state, friend) && isFresh(state, friend);

/** A first move goes with the invitation, and is taken out of the game by link. */
export const invite = withFriend((state, friend) => {
  if (!canInvite(state, friend)) return state;
  const [{ game }, { mark }] = [friend, seatOf(state, friend)];
  const emptied = game.actions.length > 0 ? advance(state, friend, undoneTo(game, 0)) : state;
  return showLive(emptied, { start: game.text, mark: other(mark) });
});

/** @type {(state: State, room: Room, isByLink: boolean) => State} */
const routed = (state, room, isByLink) => addProgress(state, { rooms: [changeRoom(room, { isByLink })] });

/**
 * Hands a room's game over to links. Those have no clock.
 * @type {(state: State, room: Room) => State}
 */
function leaveRoom(state, room) {
  const [seat, left] = [seatInRoom(room), routed(state, room, true)];
  if (!seat) return left;
  const [{ id, mark, flipped, stones }, game] = [seat, withoutClock(gameAt(seat.position))];
  const shown = showFriendGame(left, id, game);
  const place = { position: game.text, mark, isGuessed: false, isUnsent: receiverOf(game) !== mark };
  return changeSeat(shown, shown.mode, { ...place, flipped, stones });
}

/** @type {(state: State, invitation: Challenge | Invitation) => State} */
function playByLink(state, invitation) {
  const start = withoutClock(gameAt(invitation.start));
  if (!isInvitation(invitation)) return sitDown(state, newId(), start, other(invitation.mark));
  const room = state.progress.rooms.get(invitation.id);
  if (room && seatInRoom(room)) return leaveRoom(state, room);
  const left = room ? routed(state, room, true) : state;
  return sitDown(left, invitation.id, room ? withoutClock(gameOf(tableIn(room))) : start, invitation.mark);
}

/**
 * Someone who only watches has no game to go on with.
 * @type {(state: State, friend: FriendMode) => boolean}
 */
export function canGoOnByLink(state, friend) {
  const room = roomAt(state.progress, friend.id);
  const isWatching = room !== undefined && tableIn(room).guest !== null && !viewerOf(state, friend);
  return friend.live?.connection.status === "unreachable" && !isWatching;
}

export const goOnByLink = withFriend((state, friend) =>
  friend.live && canGoOnByLink(state, friend) ? playByLink(state, friend.live.invitation) : state,
);

/**
 * Whether both players have signed a later position than a link's.
 * @type {(room: Room, link: FriendLink) => boolean}
 */
function hasPassed({ ledger: { agreed } }, { friend, game }) {
  const [{ number }, signed] = [placeInSeries(friend), withoutClock(gameOf(agreed))];
  return number === agreed.number
    ? continues(signed, game) && !continues(game, signed)
    : number < agreed.number;
}

/**
 * A friend who sends a link to a live game has gone on by link, so this device follows, unless the link is an old one.
 * @type {(state: State, link: FriendLink) => State}
 */
export function openFriendLink(state, link) {
  const room = liveRoomOf(state.progress, link.friend);
  if (room && hasPassed(room, link)) return openInvitation(state, room.invitation);
  return takeLink(room ? leaveRoom(state, room) : state, link);
}

/**
 * The latest game of an invitation's series, if that has gone further by link than the room knows.
 * @type {(state: State, invitation: Invitation) => { id: string, game: Game } | null}
 */
function aheadByLink({ progress: { rooms, seats } }, { id: series, start }) {
  const room = rooms.get(series);
  if (room && !room.isByLink) return null;
  const first = room ? tableIn(room).number : 1;
  let number = first;
  while (seats.has(idInSeries(series, number + 1))) number++;
  const seat = seats.get(idInSeries(series, number));
  if (!seat) return null;
  const [game, known] = [gameAt(seat.position), withoutClock(room ? gameOf(tableIn(room)) : gameAt(start))];
  return number === first && continues(known, game) ? null : { id: seat.id, game };
}

/** @type {(state: State, invitation: Challenge | Invitation) => State} */
export function openInvitation(state, invitation) {
  const ahead = isInvitation(invitation) && aheadByLink(state, invitation);
  if (ahead) return showFriendGame(state, ahead.id, ahead.game);
  if (!state.hasRelay) return notify(playByLink(state, invitation), { kind: "noRelay" });
  const room = isInvitation(invitation) && state.progress.rooms.get(invitation.id);
  return room ? showLive(routed(state, room, false), room.invitation) : showLive(state, invitation);
}

/**
 * The invitation of a game that has gone on by link, while nothing has been played that way.
 * @type {(state: State, friend: FriendMode) => Invitation | null}
 */
export function wayBackToLive(state, friend) {
  const room = state.hasRelay && !friend.live && roomAt(state.progress, friend.id);
  return room && !aheadByLink(state, room.invitation) ? room.invitation : null;
}

export const playLiveAgain = withFriend((state, friend) => {
  const invitation = wayBackToLive(state, friend);
  return invitation ? openInvitation(state, invitation) : state;
});

/**
 * Goes on with a game of `My games`, the way that it was played last.
 * @type {(state: State, id: string, game: Game) => State}
 */
export function resumeFriendGame(state, id, game) {
  const room = liveRoomOf(state.progress, id);
  if (room) return openInvitation(state, room.invitation);
  // A live game whose room is lost can still go on by link.
  const untimed = withoutClock(game);
  return showFriendGame(takeLink(state, { friend: id, game: untimed }), id, untimed);
}
