/** The forms of a ledger and of a room. A ledger has the same form in a message as on the device. */

/** @import { Action } from "../core/bindings.js" */
/** @import { Ledger } from "../logic/ledger.js" */
/** @import { Challenge, Invitation, Room } from "../logic/room.js" */
/** @import { Table, TableEvent } from "../logic/table.js" */
/** @import { Check } from "./shapes.js" */
import { isLawful } from "../logic/ledger.js";
import { invitationOf, PUBLIC_KEY, SECRET } from "../logic/links.js";
import { MAX_NAME_CODE_UNITS } from "../logic/names.js";
import { ROLES } from "../logic/table.js";
import { mark, matchText, stones } from "./fields.js";
import {
  boolean,
  ensure,
  integer,
  listOf,
  nullable,
  object,
  oneOf,
  optional,
  shape,
  string,
} from "./shapes.js";

/** @type {(pattern: RegExp) => Check<string>} */
const matching = (pattern) => (value) => {
  ensure(pattern.test(string(value)));
  return String(value);
};

export const key = matching(PUBLIC_KEY);
export const signature = matching(/^[\da-f]{128}$/);
const role = oneOf(ROLES);

/** @type {Check<number>} */
function count(value) {
  ensure(integer(value) >= 0);
  return Number(value);
}

/** @type {Check<string>} */
function name(value) {
  ensure(string(value).length <= MAX_NAME_CODE_UNITS);
  return String(value);
}

/** @type {<T>(check: Check<T>) => Check<{ host: T, guest: T }>} */
const byRole = (check) => shape({ host: check, guest: check });

/** @type {Check<Table>} */
const table = shape({
  guest: nullable(key),
  joinedAt: integer,
  number: count,
  match: matchText,
  hostSeat: oneOf(/** @type {const} */ (["first", "second"])),
  given: count,
  request: nullable(
    shape({ kind: oneOf(/** @type {const} */ (["takeBack", "refused", "rematch"])), by: role }),
  ),
  tally: shape({ host: count, guest: count, draws: count }),
  names: byRole(name),
  movedAt: byRole(integer),
  events: byRole(count),
  moves: count,
});

const plainKind = oneOf(
  /** @type {const} */ (["timeOut", "claim", "takeBack", "allow", "refuse", "rematch"]),
);

/**
 * The core knows which words are actions, and refuses any other when the event is replayed.
 * @type {Check<Action>}
 */
const action = (value) => /** @type {Action} */ (typeof value === "string" ? value : count(value));

/** @type {Check<TableEvent>} */
function event(value) {
  const { kind } = object(value);
  if (kind === "join") return { kind, ...shape({ key, at: integer })(value) };
  if (kind === "act") return { kind, ...shape({ action, ms: count, at: integer })(value) };
  return kind === "name" ? { kind, ...shape({ name })(value) } : { kind: plainKind(kind) };
}

/**
 * Its events have yet to be checked against the rules.
 * @type {Check<Ledger>}
 */
export const ledger = shape({
  agreed: table,
  signatures: byRole(optional(signature)),
  proposed: nullable(shape({ by: role, events: listOf(event), signature: optional(signature) })),
});

/** @type {Check<Challenge>} */
export const challenge = shape({ start: matchText, mark });

/** @type {Check<Invitation>} */
export const invitation = (value) =>
  invitationOf({ ...challenge(value), ...shape({ host: key, secret: matching(SECRET) })(value) });

/** @type {Check<Room>} */
export function room(value) {
  const read = shape({
    invitation,
    keys: shape({ publicKey: key, secretKey: key }),
    ledger,
    isSent: boolean,
    began: nullable(shape({ turn: string, at: integer })),
    earlyClaim: nullable(string),
    isByLink: boolean,
    flipped: boolean,
    stones,
    at: integer,
  })(value);
  ensure(isLawful(read.ledger));
  return read;
}
