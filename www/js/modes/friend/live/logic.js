/** Questions about a live game. */

/** @import { FriendMode, Live, Proposal } from "../../../logic/mode.js" */
/** @import { Room } from "../../../logic/room.js" */
/** @import { State } from "../../../logic/state.js" */
/** @import { Role, Table, TableEvent } from "../../../logic/table.js" */
import { isOver } from "../../../logic/game.js";
import { friendOf } from "../../../logic/mode.js";
import { GRACE_MS, isInvitation, roleIn, tableIn } from "../../../logic/room.js";
import { afterEvent, isOnTurn } from "../../../logic/table.js";
import { earlyEndsIn } from "../logic.js";

/**
 * There is none until this device has made its keys for the invitation.
 * @type {(state: State, live: Live | null) => Room | undefined}
 */
export const roomOf = ({ progress }, live) =>
  live && isInvitation(live.invitation) ? progress.rooms.get(live.invitation.id) : undefined;

/**
 * The table, if the player has a seat at it.
 * @type {(state: State, friend: FriendMode) => { table: Table, role: Role } | null}
 */
export function seatedAt(state, { live }) {
  const room = roomOf(state, live);
  const role = room && roleIn(room);
  return room && role ? { table: tableIn(room), role } : null;
}

/** @type {(state: State, friend: FriendMode, event: TableEvent) => boolean} */
export function allows(state, friend, event) {
  const seated = seatedAt(state, friend);
  return seated !== null && afterEvent(seated.table, seated.role, event) !== null;
}

/** @type {(state: State, friend: FriendMode) => boolean} */
export function canMove(state, friend) {
  const seated = seatedAt(state, friend);
  return seated !== null && isOnTurn(seated.table, seated.role);
}

/** @type {(state: State, friend: FriendMode) => Proposal[]} */
export function proposalsTo(state, friend) {
  const { game } = friend;
  if (!seatedAt(state, friend)?.table.guest || isOver(game) || game.moves.length === 0) return [];
  return earlyEndsIn(game);
}

/**
 * What the friend has asked for, and waits for an answer to.
 * @type {(state: State, friend: FriendMode) => "takeBack" | "rematch" | null}
 */
export function askedOfPlayer(state, friend) {
  const seated = seatedAt(state, friend);
  const request = seated?.table.request;
  return request && request.by !== seated.role && request.kind !== "refused" ? request.kind : null;
}

/**
 * How long until the friend's flag can be claimed, or null while they have time. The player's own connection must
 * have worked for all of the grace period, or the friend's move may merely have failed to arrive.
 * @type {(state: State, friend: FriendMode) => number | null}
 */
export function untilClaim(state, friend) {
  const { game, live } = friend;
  if (!game.clock || !live?.thinking || live.connection.status !== "online") return null;
  const overtime = live.thinking.ms - game.clock.leftMs[game.actor];
  if (overtime < 0 || !allows(state, friend, { kind: "claim" })) return null;
  return Math.max(GRACE_MS - Math.min(overtime, live.onlineMs), 0);
}

/**
 * Whether a live game waits for the player's move, whatever view is open.
 * @type {(state: State) => boolean}
 */
export function isAwaited(state) {
  const friend = friendOf(state.mode);
  return friend !== null && canMove(state, friend);
}
