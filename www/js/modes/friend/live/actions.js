/** A game with a friend whose moves travel through a relay. The player's actions become events in its room. */

/** @import { Ledger } from "../../../logic/ledger.js" */
/** @import { Connection, FriendMode, Live } from "../../../logic/mode.js" */
/** @import { Challenge, Invitation, KeyPair, Room } from "../../../logic/room.js" */
/** @import { State } from "../../../logic/state.js" */
/** @import { TableEvent } from "../../../logic/table.js" */
/** @import { Transport } from "../logic.js" */
import { gameAt } from "../../../core/game.js";
import { newId } from "../../../logic/id.js";
import { compareLedgers } from "../../../logic/ledger.js";
import { invitationOf } from "../../../logic/links.js";
import { lookChoiceOf } from "../../../logic/look.js";
import { friendOf } from "../../../logic/mode.js";
import { checkName } from "../../../logic/names.js";
import { gameIdIn } from "../../../logic/progress.js";
import {
  afterHearing,
  afterOwnEvent,
  changeRoom,
  isInvitation,
  newRoom,
  roleIn,
  tableIn,
} from "../../../logic/room.js";
import { activeSettings, addProgress } from "../../../logic/state.js";
import { gameOf } from "../../../logic/table.js";
import { changeFriend, showFriendGame, withFriend } from "../logic.js";
import { allows, canMove, proposalsTo, roomOf, untilClaim } from "./logic.js";
import { withNews } from "./news.js";

/** @type {(state: State, live: Live, changes: Partial<Live>) => State} */
export const changeLive = (state, live, changes) => changeFriend(state, { live: { ...live, ...changes } });

/**
 * Puts the room's game on the board. A new turn's time counts from when it began on this device, which may have been
 * in another tab, or before a reload.
 * @type {(state: State) => State}
 */
export function followRoom(state) {
  const friend = friendOf(state.mode);
  const room = friend && roomOf(state, friend.live);
  if (!friend?.live || !room) return state;
  const [id, game, { began }] = [gameIdIn(room), gameOf(tableIn(room)), room];
  if (room.isByLink) {
    // Another tab has gone on by link.
    const position = state.progress.seats.get(id)?.position;
    return changeFriend(state, { id, game: position ? gameAt(position) : game, live: null });
  }
  const isShown = friend.id === id && friend.game.text === game.text;
  const shown = isShown ? state : changeFriend(state, { id, game, preview: null });
  const [turn, now] = [began?.turn ?? null, Date.now()];
  if (turn === friend.live.turn) return shown;
  const thinking = began && { ms: Math.max(now - began.at, 0), at: now };
  return changeLive(shown, friend.live, { turn, thinking });
}

/**
 * The controller then makes the keys, if the device has none for this invitation, and connects.
 * @type {(state: State, invitation: Challenge | Invitation) => State}
 */
export function showLive(state, invitation) {
  const id = isInvitation(invitation) ? invitation.id : newId();
  /** @type {Live} */
  const live = {
    ...{ visit: newId(), invitation, connection: { status: "connecting", presence: {} } },
    ...{ onlineMs: 0, turn: null, thinking: null, isReplaced: false, nameFault: null },
  };
  return followRoom(changeFriend(showFriendGame(state, id, gameAt(invitation.start), true), { live }));
}

/** @type {(state: State, room: Room) => State} */
const keep = (state, room) => followRoom(addProgress(state, { rooms: [room] }));

/**
 * An event that the rules refuse changes nothing.
 * @type {(state: State, friend: FriendMode, event: TableEvent) => State}
 */
export function send(state, friend, event) {
  const room = roomOf(state, friend.live);
  const next = room && afterOwnEvent(room, event);
  return next ? withNews(keep(state, next), room, next) : state;
}

/**
 * Wraps what the controller reports of a stay in a room. It is dropped if the player has left meanwhile.
 * @type {<Args extends unknown[]>(
 *   action: (state: State, friend: FriendMode, live: Live, ...args: Args) => State,
 * ) => (state: State, visit: string, ...args: Args) => State}
 */
const during =
  (action) =>
  (state, visit, ...args) => {
    const friend = friendOf(state.mode);
    return friend?.live?.visit === visit ? action(state, friend, friend.live, ...args) : state;
  };

/**
 * The room that this device would have with these keys. `secret` is for the link, if the player is the one who invites.
 * @type {(state: State, challenge: Challenge | Invitation, keys: KeyPair, secret: string) => Room}
 */
export function roomFor(state, challenge, keys, secret) {
  const invitation = isInvitation(challenge)
    ? challenge
    : invitationOf({ ...challenge, host: keys.publicKey, secret });
  return newRoom(invitation, keys, lookChoiceOf(activeSettings(state)));
}

/** A room that the device has already stands. */
export const enterRoom = during((state, _friend, live, /** @type {Room} */ room) =>
  roomOf(state, live) ? state : keep(changeLive(state, live, { invitation: room.invitation }), room),
);

/** A visitor asks for the seat only once online, when the relay has had its chance to say that it is taken. */
export const takeConnection = during((state, friend, live, /** @type {Connection} */ connection) => {
  const isOnline = connection.status === "online";
  const next = changeLive(state, live, { connection, onlineMs: isOnline ? live.onlineMs : 0 });
  const room = roomOf(state, live);
  if (!isOnline || !room || roleIn(room)) return next;
  return send(next, friend, { kind: "join", key: room.keys.publicKey, at: Date.now() });
});

export const takeLedger = during((state, _friend, live, /** @type {Ledger} */ ledger) => {
  const room = roomOf(state, live);
  if (!room) return state;
  const heard = afterHearing(room, ledger, { turnMs: live.thinking?.ms ?? 0, onlineMs: live.onlineMs });
  // Only a guest who keeps their seat holds on to the lower of two ledgers with different guests.
  const isReplaced =
    ledger.agreed.guest !== heard.ledger.agreed.guest && compareLedgers(ledger, heard.ledger) > 0;
  return withNews(keep(isReplaced ? changeLive(state, live, { isReplaced }) : state, heard), room, heard);
});

export const answerTakeBack = withFriend((state, friend, /** @type {"allow" | "refuse"} */ kind) =>
  send(state, friend, { kind }),
);

export const claimWin = withFriend((state, friend) =>
  untilClaim(state, friend) === 0 ? send(state, friend, { kind: "claim" }) : state,
);

/** An empty name takes the player's name away. */
export const giveName = withFriend((state, friend, /** @type {string} */ typed) => {
  const checked = checkName(typed);
  const nameFault = "fault" in checked && checked.fault !== "empty" ? checked.fault : null;
  const next = friend.live ? changeLive(state, friend.live, { nameFault }) : state;
  return nameFault ? next : send(next, friend, { kind: "name", name: "name" in checked ? checked.name : "" });
});

/** @type {Transport} */
export const BY_RELAY = {
  canMove,
  proposals: proposalsTo,
  canAcceptDraw: () => true,
  canTakeBack: (state, friend) => allows(state, friend, { kind: "takeBack" }),
  canRematch: (state, friend) => allows(state, friend, { kind: "rematch" }),
  act(state, friend, action) {
    const event = { action, ms: friend.live?.thinking?.ms ?? 0, at: Date.now() };
    return send(state, friend, { kind: "act", ...event });
  },
  takeBack: (state, friend) => send(state, friend, { kind: "takeBack" }),
  rematch: (state, friend) => send(state, friend, { kind: "rematch" }),
  changeLook(state, friend, look) {
    const room = roomOf(state, friend.live);
    return room ? keep(state, changeRoom(room, lookChoiceOf(look))) : state;
  },
};
