/**
 * How two devices come to hold the same table, with no referee, over a relay that may lose, repeat or reorder.
 *
 * A ledger is the last table that both players signed, and the events that one of them has proposed since. Every
 * message is a whole ledger, and ledgers have one total order. A device keeps the highest that it has seen, so all
 * devices that have seen the same ones agree, whatever the order of arrival. docs/live.md has the full protocol.
 *
 * Nothing here signs or verifies. relay/envelope.js has checked a ledger before it comes here, and adds this device's
 * own signatures when it sends one.
 */

/** @import { Role, Table, TableEvent } from "./table.js" */
import { afterEvent, tableText, turnOf } from "./table.js";

/**
 * @typedef {object} Ledger
 * @property {Table} agreed
 * @property {Partial<Record<Role, string>>} signatures Of the agreed table. The first table needs none.
 * @property {Proposed | null} proposed
 */

/**
 * @typedef {object} Proposed
 * @property {Role} by
 * @property {TableEvent[]} events
 * @property {string} [signature] Of the table that they lead to.
 */

/** It keeps a message within the relay's limit while the opponent is away, and bounds the work of checking one. */
const MAX_PROPOSED_CHARACTERS = 4000;

/** @type {(first: Table) => Ledger} */
export const newLedger = (first) => ({ agreed: first, signatures: {}, proposed: null });

/** @type {(ledger: Ledger) => Table[] | null} */
function replay({ agreed, proposed }) {
  if (!proposed) return [agreed];
  const { by, events } = proposed;
  if (events.length === 0 || JSON.stringify(events).length > MAX_PROPOSED_CHARACTERS) return null;
  const tables = [agreed];
  let table = agreed;
  for (const event of events) {
    const next = afterEvent(table, by, event);
    if (!next) return null;
    table = next;
    tables.push(table);
  }
  return tables;
}

/** @type {WeakMap<Ledger, Table[]>} */
const paths = new WeakMap();

/**
 * The agreed table, and the one after each proposed event. It is empty if the rules refuse any of those.
 * @type {(ledger: Ledger) => Table[]}
 */
function pathOf(ledger) {
  const path = paths.get(ledger) ?? replay(ledger) ?? [];
  paths.set(ledger, path);
  return path;
}

/** @type {(ledger: Ledger) => boolean} */
export const isLawful = (ledger) => pathOf(ledger).length > 0;

/**
 * The table with all that is proposed, which is what the page shows.
 * @type {(ledger: Ledger) => Table}
 */
export const latestOf = (ledger) => pathOf(ledger).at(-1) ?? ledger.agreed;

/**
 * The table on which a player proposes to claim a win on time, if one does.
 * @type {(ledger: Ledger) => Table | undefined}
 */
export const claimedOn = (ledger) =>
  pathOf(ledger)[ledger.proposed?.events.findIndex(({ kind }) => kind === "claim") ?? -1];

/** @param {TableEvent} event */
const concedes = (event) =>
  event.kind === "act" && (event.action === "resign" || event.action === "acceptDraw");

/** @param {Table} table */
const tableRank = (table) => [table.moves, table.events.host + table.events.guest, tableText(table)];

/**
 * What is agreed comes first, so nobody can take back what the opponent has signed. Of two proposals that crossed,
 * the earlier to join wins, then a claim on time, then a move, and then a resignation or an accepted draw.
 * @param {Ledger} ledger
 */
function rankOf(ledger) {
  const [{ agreed }, latest] = [ledger, latestOf(ledger)];
  return [
    Number(agreed.guest !== null),
    ...tableRank(agreed),
    Number(latest.guest !== null),
    -latest.joinedAt,
    latest.guest ?? "",
    Number(claimedOn(ledger) !== undefined),
    latest.moves,
    Number(ledger.proposed?.events.some(concedes) ?? false),
    ...tableRank(latest),
  ];
}

/**
 * Positive if the first is higher, and 0 if they hold the same.
 * @type {(a: Ledger, b: Ledger) => number}
 */
export function compareLedgers(a, b) {
  const [first, second] = [rankOf(a), rankOf(b)];
  const place = first.findIndex((value, index) => value !== second[index]);
  return place < 0 ? 0 : (first[place] ?? 0) > (second[place] ?? 0) ? 1 : -1;
}

/**
 * Signs what the opponent has proposed.
 * @type {(ledger: Ledger, role: Role) => Ledger}
 */
function countersigned(ledger, role) {
  const { proposed } = ledger;
  if (!proposed || proposed.by === role) return ledger;
  return { agreed: latestOf(ledger), signatures: { [proposed.by]: proposed.signature }, proposed: null };
}

/**
 * The ledger with one more event of a player's, or null if the rules refuse it.
 * @type {(ledger: Ledger, role: Role, event: TableEvent) => Ledger | null}
 */
export function withEvent(ledger, role, event) {
  const signed = countersigned(ledger, role);
  const next = { ...signed, proposed: { by: role, events: [...(signed.proposed?.events ?? []), event] } };
  return isLawful(next) ? next : null;
}

/**
 * Another ledger may show that the first of the proposed events are agreed.
 * @type {(ledger: Ledger, other: Ledger) => Ledger}
 */
function advancedBy(ledger, other) {
  const [{ proposed }, agreedText] = [ledger, tableText(other.agreed)];
  const count = pathOf(ledger).findIndex((table) => tableText(table) === agreedText);
  if (!proposed || count < 1) return ledger;
  const events = proposed.events.slice(count);
  return { ...other, proposed: events.length > 0 ? { ...proposed, events } : null };
}

/**
 * Whether an event still says what its player meant, now that it comes on another table than the one they saw.
 * @type {(event: TableEvent, seen: Table, table: Table) => boolean}
 */
function stillApplies(event, seen, table) {
  if (event.kind === "name") return true;
  return concedes(event) ? seen.number === table.number : turnOf(seen) === turnOf(table);
}

/**
 * Proposes again those of a player's events that crossed with a higher ledger.
 * @type {(higher: Ledger, crossed: Ledger, role: Role) => Ledger}
 */
function rebased(higher, crossed, role) {
  if (crossed.proposed?.by !== role) return higher;
  const made = latestOf(higher).events[role];
  return crossed.proposed.events.reduce((ledger, event, index) => {
    const seen = pathOf(crossed)[index];
    const isDue = seen && seen.events[role] >= made && stillApplies(event, seen, latestOf(ledger));
    return (isDue && withEvent(ledger, role, event)) || ledger;
  }, higher);
}

/**
 * The host chooses the guest, and so could sign any table with another key of their own. A guest keeps the seat once a
 * move of theirs is agreed.
 * @type {(ledger: Ledger, other: Ledger, roleAt: (table: Table) => Role | null) => boolean}
 */
const keepsSeat = ({ agreed }, other, roleAt) =>
  roleAt(agreed) === "guest" && agreed.movedAt.guest !== 0 && roleAt(latestOf(other)) !== "guest";

/**
 * What a device holds after it has seen another ledger. It is the very `held` if that says nothing new.
 * @param {Ledger} held
 * @param {Ledger} seen
 * @param {(table: Table) => Role | null} roleAt This device's role at a table. A watcher has none.
 * @returns {Ledger}
 */
export function joinLedgers(held, seen, roleAt) {
  if (keepsSeat(held, seen, roleAt)) return held;
  if (keepsSeat(seen, held, roleAt)) return countersigned(seen, "guest");
  const [own, other] = [advancedBy(held, seen), advancedBy(seen, held)];
  if (compareLedgers(other, own) <= 0) return own;
  const role = roleAt(latestOf(other));
  if (!role) return other;
  const signed = countersigned(other, role);
  return roleAt(latestOf(own)) === role ? rebased(signed, own, role) : signed;
}
