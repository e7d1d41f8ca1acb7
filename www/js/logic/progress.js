/** What a player gathers apart from games and the top 10: solved puzzles, seats, rooms, long searches and offers. */

/** @import { BestMoves, Mark } from "../core/bindings.js" */
/** @import { Room } from "./room.js" */
import { mergeRooms, nameAt, roleIn, tableIn } from "./room.js";
import { idInSeries, placeInSeries } from "./series.js";
import { markOf, roleOfMark } from "./table.js";

/**
 * The player's part in a game with a friend. The link is the same for both, so it cannot tell.
 * @typedef {object} Seat
 * @property {string} id The game's.
 * @property {string} position The text of the latest match that this device has accepted.
 * @property {Mark} mark The player's.
 * @property {boolean} isGuessed The page chose the mark, and the player has not yet moved or corrected it.
 * @property {boolean} isUnsent The friend has not been sent this position.
 * @property {boolean} flipped
 * @property {boolean | null} stones
 * @property {number} at When it changed, in milliseconds since 1970.
 * @property {{ x: string, o: string, hasGuest: boolean }} [live] The names, and whether the friend has come. Only a
 *   seat that is derived from a room has this.
 */

/**
 * What `Think on` has found of a position, and the time of the pass that found it.
 * @typedef {{ position: string, passMs: number, best: BestMoves }} LongSearch
 */

/**
 * @typedef {object} Progress
 * @property {string[]} solved Puzzles by position, which stays the same when a release adds others.
 * @property {string[]} offered The keys of the offers that the player has passed over.
 * @property {ReadonlyMap<string, Seat>} seats By the game's id.
 * @property {ReadonlyMap<string, Room>} rooms By the invitation's id, which is its first game's too.
 * @property {ReadonlyMap<string, LongSearch>} searches By position, since a proof holds in any study that reaches it.
 */

/** @type {Progress} */
export const NO_PROGRESS = {
  solved: [],
  offered: [],
  seats: new Map(),
  rooms: new Map(),
  searches: new Map(),
};

/** @type {(known: string[], added: string[]) => string[]} */
const union = (known, added) => (added.length > 0 ? [...new Set([...known, ...added])] : known);

/**
 * Of two seats in one game, one that is known outranks a guess, and otherwise the later stands.
 * @type {(known: Seat, added: Seat) => Seat}
 */
function mergeSeats(known, added) {
  const outranks = added.isGuessed === known.isGuessed ? added.at > known.at : known.isGuessed;
  return outranks ? added : known;
}

/**
 * A proof outranks an estimate, and otherwise the longer search stands.
 * @type {(known: LongSearch, added: LongSearch) => LongSearch}
 */
function mergeSearches(known, added) {
  const [wasProven, isProven] = [known, added].map(({ best }) => best.verdict.value !== "unknown");
  return (isProven === wasProven ? added.passMs > known.passMs : isProven) ? added : known;
}

/**
 * It is the very `known` if merging keeps each of its items, so that nothing is saved again.
 * @type {<T>(
 *   known: ReadonlyMap<string, T>, added: T[], idOf: (item: T) => string, merge: (old: T, item: T) => T,
 * ) => ReadonlyMap<string, T>}
 */
function mergedById(known, added, idOf, merge) {
  const changed = added.flatMap((item) => {
    const old = known.get(idOf(item));
    const merged = old ? merge(old, item) : item;
    return merged === old ? [] : [merged];
  });
  return changed.length > 0
    ? changed.reduce((all, item) => all.set(idOf(item), item), new Map(known))
    : known;
}

/** @typedef {{ solved?: string[], offered?: string[], seats?: Seat[], rooms?: Room[], searches?: LongSearch[] }} AddedProgress */

/** @type {(known: Progress, added: AddedProgress) => Progress} */
export const mergeProgress = (
  known,
  { solved = [], offered = [], seats = [], rooms = [], searches = [] },
) => ({
  solved: union(known.solved, solved),
  offered: union(known.offered, offered),
  seats: mergedById(known.seats, seats, ({ id }) => id, mergeSeats),
  rooms: mergedById(known.rooms, rooms, ({ invitation }) => invitation.id, mergeRooms),
  searches: mergedById(known.searches, searches, ({ position }) => position, mergeSearches),
});

/**
 * The id of the game that a room has come to.
 * @type {(room: Room) => string}
 */
export const gameIdIn = (room) => idInSeries(room.invitation.id, tableIn(room).number);

/**
 * The room that has come to this game, whether or not the game has gone on by link.
 * @type {(progress: Progress, id: string) => Room | undefined}
 */
export function roomAt({ rooms }, id) {
  const room = rooms.get(placeInSeries(id).series);
  return room && gameIdIn(room) === id ? room : undefined;
}

/**
 * The room of a game's series, unless that has gone on by link.
 * @type {(progress: Progress, id: string) => Room | undefined}
 */
export function liveRoomOf({ rooms }, id) {
  const room = rooms.get(placeInSeries(id).series);
  return room?.isByLink ? undefined : room;
}

/**
 * A watcher has no seat.
 * @type {(room: Room) => Seat | undefined}
 */
export function seatInRoom(room) {
  const [table, role, { isSent, flipped, stones, at }] = [tableIn(room), roleIn(room), room];
  if (!role) return undefined;
  const names = { x: nameAt(table, roleOfMark(table, "X")), o: nameAt(table, roleOfMark(table, "O")) };
  const place = { id: gameIdIn(room), position: table.match, mark: markOf(table, role) };
  return {
    ...place,
    isGuessed: false,
    isUnsent: !isSent,
    flipped,
    stones,
    at,
    live: { ...names, hasGuest: table.guest !== null },
  };
}

/**
 * The player's seat in a game, whichever way its moves travel.
 * @type {(progress: Progress, id: string) => Seat | undefined}
 */
export function knownSeat(progress, id) {
  const room = roomAt(progress, id);
  return room && !room.isByLink ? seatInRoom(room) : progress.seats.get(id);
}
