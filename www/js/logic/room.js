/** A room: all that this device keeps of one invitation, and of the games that are played from it. */

/** @import { Mark } from "../core/bindings.js" */
/** @import { Ledger } from "./ledger.js" */
/** @import { Role, Table, TableEvent } from "./table.js" */
import { gameAt } from "../core/game.js";
import { claimedOn, compareLedgers, joinLedgers, latestOf, newLedger, withEvent } from "./ledger.js";
import { checkName } from "./names.js";
import { firstTable, gameOf, isOnTurn, markOf, turnOf } from "./table.js";

/**
 * What an invitation is to.
 * @typedef {object} Challenge
 * @property {string} start The text of the match before the first live move.
 * @property {Mark} mark The guest's.
 */

/**
 * What the link holds. `host` is the host's public key, and `id` follows from the rest.
 * @typedef {Challenge & { id: string, host: string, secret: string }} Invitation
 */

/** @typedef {{ publicKey: string, secretKey: string }} KeyPair */

/**
 * @typedef {object} Room
 * @property {Invitation} invitation
 * @property {KeyPair} keys This device's, for this room alone.
 * @property {Ledger} ledger
 * @property {boolean} isSent The relay has had all that this device has proposed.
 * @property {{ turn: string, at: number } | null} began When the present turn of a timed game began here.
 * @property {string | null} earlyClaim The turn on which the opponent claimed a win on time too soon.
 * @property {boolean} isByLink The game has gone on by link.
 * @property {boolean} flipped
 * @property {boolean | null} stones
 * @property {number} at When it changed.
 */

/** How long after their time has run out a player who has vanished can be flagged. */
export const GRACE_MS = 30_000;
/** How long a message usually takes at most, there and back. */
export const LAG_MS = 2000;

/** @type {(challenge: Challenge | Invitation) => challenge is Invitation} */
export const isInvitation = (challenge) => "host" in challenge;

/** @type {(invitation: Invitation) => Table} */
export const firstTableOf = ({ start, mark }) => firstTable(gameAt(start), mark);

/** @type {(invitation: Invitation, keys: KeyPair, look: Pick<Room, "flipped" | "stones">) => Room} */
export const newRoom = (invitation, keys, look) => ({
  invitation,
  keys,
  ledger: newLedger(firstTableOf(invitation)),
  isSent: true,
  began: null,
  earlyClaim: null,
  isByLink: false,
  ...look,
  at: Date.now(),
});

/** @type {(room: Room) => Table} */
export const tableIn = ({ ledger }) => latestOf(ledger);

/** @type {(key: string, invitation: Invitation, table: Table) => Role | null} */
export function roleOfKey(key, { host }, { guest }) {
  if (key === host) return "host";
  return key === guest ? "guest" : null;
}

/**
 * This device's role. A watcher has none.
 * @type {(room: Room, table?: Table) => Role | null}
 */
export const roleIn = (room, table = tableIn(room)) => roleOfKey(room.keys.publicKey, room.invitation, table);

/**
 * A name that the top 10 would refuse is not shown. It does not make its event unlawful, since two browsers may know
 * different letters.
 * @type {(table: Table, role: Role) => string}
 */
export function nameAt({ names }, role) {
  const checked = checkName(names[role]);
  return "name" in checked ? checked.name : "";
}

/**
 * The opponent's turn begins only once the relay has the move before it.
 * @type {(room: Room) => Room["began"]}
 */
function beginningOf(room) {
  const [table, role] = [tableIn(room), roleIn(room)];
  if (!gameOf(table).clock?.isRunning || room.isByLink) return null;
  if (room.began?.turn === turnOf(table)) return room.began;
  return room.isSent || (role && isOnTurn(table, role)) ? { turn: turnOf(table), at: Date.now() } : null;
}

/** @type {(room: Room, changes: Partial<Room>) => boolean} */
const hasAll = (room, changes) =>
  Object.entries(changes).every(([name, value]) => room[/** @type {keyof Room} */ (name)] === value);

/**
 * It is the very room if nothing changes.
 * @type {(room: Room, changes: Partial<Room>) => Room}
 */
export function changeRoom(room, changes) {
  if (hasAll(room, changes)) return room;
  // A clock that was set back must not bury this under an earlier version.
  const next = { ...room, ...changes, at: Math.max(Date.now(), room.at + 1) };
  return { ...next, began: beginningOf(next) };
}

/**
 * The room after an event of this device's, or null if the rules refuse it.
 * @type {(room: Room, event: TableEvent) => Room | null}
 */
export function afterOwnEvent(room, event) {
  const role = roleIn(room) ?? (event.kind === "join" ? "guest" : null);
  const ledger = role && withEvent(room.ledger, role, event);
  return ledger && changeRoom(room, { ledger, isSent: false });
}

/**
 * What a tab has seen of the clock: the time of the present turn, and how long it has been online without a break.
 * @typedef {{ turnMs: number, onlineMs: number }} Watch
 */

/**
 * The longest that this player's turn can have lasted. It began after their own last move, and a tab that has been
 * online ever since saw when.
 * @type {(room: Room, table: Table, role: Role, watch: Watch) => number}
 */
function longestTurn({ ledger: { agreed, proposed } }, table, role, { turnMs, onlineMs }) {
  const sinceMoved = Date.now() - table.movedAt[role];
  if (onlineMs + LAG_MS < sinceMoved) return sinceMoved;
  if (turnOf(table) !== turnOf(agreed)) return 0;
  // The player may have moved already, and the claim crossed with that.
  const reply = proposed?.events.find((event) => event.kind === "act");
  return reply ? reply.ms + Date.now() - reply.at : turnMs;
}

/**
 * The turn on which the opponent claims that this player's time is up, if it cannot be.
 * @type {(room: Room, seen: Ledger, watch: Watch) => string | null}
 */
function earlyClaimIn(room, seen, watch) {
  const [table, role] = [claimedOn(seen), roleIn(room)];
  if (!table || !role || seen.proposed?.by === role) return null;
  const isEarly =
    longestTurn(room, table, role, watch) < (gameOf(table).clock?.leftMs[markOf(table, role)] ?? 0);
  // A claim that was early does not become right by waiting.
  return isEarly || room.earlyClaim === turnOf(table) ? turnOf(table) : null;
}

/**
 * The room after the relay has delivered a ledger.
 * @type {(room: Room, seen: Ledger, watch: Watch) => Room}
 */
export function afterHearing(room, seen, watch) {
  const ledger = joinLedgers(room.ledger, seen, (table) => roleIn(room, table));
  const earlyClaim = ledger !== room.ledger && earlyClaimIn(room, seen, watch);
  if (earlyClaim) return changeRoom(room, { earlyClaim });
  const isProposing = ledger.proposed !== null && ledger.proposed.by === roleIn(room, latestOf(ledger));
  const isSent =
    !isProposing || compareLedgers(seen, ledger) === 0 || (ledger === room.ledger && room.isSent);
  return changeRoom(room, { ledger, isSent });
}

/**
 * Joins two versions of a room, as from two tabs or from an export. It is the very `known` if the other adds nothing.
 * @type {(known: Room, added: Room) => Room}
 */
export function mergeRooms(known, added) {
  if (JSON.stringify(known) === JSON.stringify(added)) return known;
  if (known.keys.publicKey !== added.keys.publicKey) {
    // These are two devices' rooms, and neither has the other's signatures. The one with a seat is kept whole.
    const higher = tableIn(compareLedgers(added.ledger, known.ledger) > 0 ? added : known);
    return !roleIn(known, higher) && roleIn(added, higher) ? added : known;
  }
  const roleAt = (/** @type {Table} */ table) => roleIn(known, table);
  const joined = joinLedgers(added.ledger, joinLedgers(known.ledger, added.ledger, roleAt), roleAt);
  const ledger = compareLedgers(joined, known.ledger) === 0 ? known.ledger : joined;

  const [later, turn] = [added.at > known.at ? added : known, turnOf(latestOf(ledger))];
  const beginnings = [known, added].flatMap(({ began }) => (began?.turn === turn ? began : []));
  const merged = {
    ...later,
    invitation: known.invitation,
    keys: known.keys,
    ledger,
    isSent: [known, added].some((room) => room.isSent && compareLedgers(room.ledger, ledger) === 0),
    began: later.isByLink ? null : (beginnings.sort((a, b) => a.at - b.at)[0] ?? null),
    earlyClaim: later.earlyClaim ?? known.earlyClaim ?? added.earlyClaim,
  };
  return hasAll(known, merged) ? known : merged;
}
