/** The rules of live play: what the two players share, and what each may do to it. Both devices run the same rules. */

/** @import { Action, Mark, Seat } from "../core/bindings.js" */
/** @import { Game } from "../core/game.js" */
import { afterAction, afterTime, gameAt, ifLegal, undoneTo } from "../core/game.js";
import { isOver, other, winnerOf } from "./game.js";
import { readyToPlay, rematchStart } from "./match.js";

export const ROLES = /** @type {const} */ (["host", "guest"]);

/** @typedef {typeof ROLES[number]} Role The host made the invitation, and the guest took its other seat. */

/**
 * @typedef {object} Table
 * @property {string | null} guest The guest's public key, once there is one.
 * @property {number} joinedAt By the guest's clock.
 * @property {number} number Of the game, from 1.
 * @property {string} match The text of that game.
 * @property {Seat} hostSeat
 * @property {number} given How many of the match's actions came with the invitation.
 * @property {{ kind: "takeBack" | "refused" | "rematch", by: Role } | null} request It waits for the opponent's
 *   answer. A takeback that was refused stays until the match changes, so that it cannot be asked for again.
 * @property {Record<Role | "draws", number>} tally The finished games, with this one.
 * @property {Record<Role, string>} names
 * @property {Record<Role, number>} movedAt Each by that player's own clock, and compared with no other.
 * @property {Record<Role, number>} events How many each has made.
 * @property {number} moves How many of those were made on a turn. Taking one back does not lower it.
 */

/**
 * `ms` is the time that the turn took. With `timeOut` a player's own flag falls, and with `claim` the opponent's.
 * @typedef {{ kind: "join", key: string, at: number }
 *   | { kind: "act", action: Action, ms: number, at: number }
 *   | { kind: "name", name: string }
 *   | { kind: "timeOut" | "claim" | "takeBack" | "allow" | "refuse" | "rematch" }} TableEvent
 */

/** @type {(role: Role) => Role} */
export const opponentOf = (role) => (role === "host" ? "guest" : "host");

/** @type {(start: Game, guestMark: Mark) => Table} */
export const firstTable = (start, guestMark) => ({
  guest: null,
  joinedAt: 0,
  number: 1,
  match: start.text,
  hostSeat: start.seats[other(guestMark)],
  given: start.actions.length,
  request: null,
  tally: { host: 0, guest: 0, draws: 0 },
  names: { host: "", guest: "" },
  movedAt: { host: 0, guest: 0 },
  events: { host: 0, guest: 0 },
  moves: 0,
});

/**
 * The one way to write a table, which is what the players sign.
 * @type {(table: Table) => string}
 */
export const tableText = ({ request, tally, names, movedAt, events, ...table }) =>
  JSON.stringify([
    [table.guest, table.joinedAt, table.number, table.match, table.hostSeat, table.given, table.moves],
    [request?.kind ?? null, request?.by ?? null, tally.draws],
    ...ROLES.map((role) => [tally[role], names[role], movedAt[role], events[role]]),
  ]);

/** @type {WeakMap<Table, Game>} */
const games = new WeakMap();

/** @type {(table: Table) => Game} */
export function gameOf(table) {
  const game = games.get(table) ?? gameAt(table.match);
  games.set(table, game);
  return game;
}

/** @type {(table: Table, mark: Mark, game?: Game) => Role} */
export const roleOfMark = (table, mark, game = gameOf(table)) =>
  game.seats[mark] === table.hostSeat ? "host" : "guest";

/** @type {(table: Table, role: Role) => Mark} */
export const markOf = (table, role) => (roleOfMark(table, "X") === role ? "X" : "O");

/**
 * Tells one turn from the next. An offer, a request or a name leaves it as it is.
 * @type {(table: Table) => string}
 */
export const turnOf = (table) => `${table.number} ${table.moves} ${gameOf(table).actions.length}`;

/**
 * A clock would run against a guest who has yet to come, so a timed game waits for one.
 * @type {(table: Table, role: Role) => boolean}
 */
export function isOnTurn(table, role) {
  const game = gameOf(table);
  return !isOver(game) && game.actor === markOf(table, role) && (table.guest !== null || !game.clock);
}

/**
 * The index of the player's last action, or -1 if they have made none here or the game is over.
 * @type {(table: Table, role: Role) => number}
 */
function lastActionOf(table, role) {
  const index = gameOf(table).actors.lastIndexOf(markOf(table, role));
  return index < table.given || isOver(gameOf(table)) ? -1 : index;
}

/** @type {(table: Table, game: Game) => Table} */
function withGame(table, game) {
  const winner = winnerOf(game);
  const scorer = winner ? roleOfMark(table, winner, game) : "draws";
  const tally = isOver(game) ? { ...table.tally, [scorer]: table.tally[scorer] + 1 } : table.tally;
  return { ...table, match: game.text, request: null, tally };
}

/** @type {(table: Table, role: Role) => Table} */
const takenBack = (table, role) =>
  withGame(table, readyToPlay(undoneTo(gameOf(table), lastActionOf(table, role))));

/** @type {(table: Table, role: Role) => Table | null} */
function flagged(table, role) {
  const game = gameOf(table);
  if (!game.clock?.isRunning || !isOnTurn(table, role)) return null;
  return withGame(table, afterTime(game, game.clock.leftMs[game.actor]));
}

/**
 * Whether an action needs the turn. Resigning and draws do not.
 * @type {(action: Action) => boolean}
 */
const takesTurn = (action) => action !== "resign" && action !== "offerDraw" && action !== "acceptDraw";

/** @type {(table: Table, role: Role, event: Extract<TableEvent, { kind: "act" }>) => Table | null} */
function acted(table, role, { action, ms, at }) {
  const [before, isMove] = [gameOf(table), takesTurn(action)];
  if (isMove ? !isOnTurn(table, role) : table.guest === null) return null;
  const game = ifLegal(() => afterAction(afterTime(before, isMove ? ms : 0), action, markOf(table, role)));
  if (!game || game.text === before.text) return null;
  const next = withGame(table, game);
  return isMove ? { ...next, moves: table.moves + 1, movedAt: { ...table.movedAt, [role]: at } } : next;
}

/** @type {(table: Table) => Table} */
function nextGame(table) {
  const start = rematchStart(gameOf(table));
  const hostSeat = table.hostSeat === "first" ? "second" : "first";
  const [number, given] = [table.number + 1, start.actions.length];
  return { ...table, number, match: start.text, hostSeat, given, request: null };
}

/** @type {(table: Table, role: Role, event: TableEvent) => Table | null} */
function changedBy(table, role, event) {
  const { request, guest } = table;
  const asked = request?.by === opponentOf(role) ? request.kind : null;
  if (role === "guest" && guest === null && event.kind !== "join") return null;
  switch (event.kind) {
    case "join":
      return role === "guest" && guest === null ? { ...table, guest: event.key, joinedAt: event.at } : null;
    case "act":
      return acted(table, role, event);
    case "name":
      return event.name === table.names[role]
        ? null
        : { ...table, names: { ...table.names, [role]: event.name } };
    case "timeOut":
      return flagged(table, role);
    case "claim":
      // An opponent who has not moved may not know that the game has begun.
      return lastActionOf(table, opponentOf(role)) < 0 ? null : flagged(table, opponentOf(role));
    case "takeBack":
      if (guest === null || asked === "takeBack" || request?.by === role || lastActionOf(table, role) < 0)
        return null;
      return { ...table, request: { kind: "takeBack", by: role } };
    case "allow":
      return asked === "takeBack" ? takenBack(table, opponentOf(role)) : null;
    case "refuse":
      return asked === "takeBack" ? { ...table, request: { kind: "refused", by: opponentOf(role) } } : null;
    case "rematch":
      if (asked === "rematch") return nextGame(table);
      if (request || guest === null || !isOver(gameOf(table))) return null;
      return { ...table, request: { kind: "rematch", by: role } };
  }
}

/**
 * The table after a player's event, or null if the rules refuse that.
 * @type {(table: Table, role: Role, event: TableEvent) => Table | null}
 */
export function afterEvent(table, role, event) {
  const next = changedBy(table, role, event);
  return next && { ...next, events: { ...table.events, [role]: table.events[role] + 1 } };
}
