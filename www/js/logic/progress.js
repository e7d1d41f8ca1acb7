/** What a player gathers apart from games and the top 10: solved puzzles, seats, and offers that were made. */

/** @import { Mark } from "../core/bindings.js" */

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
 */

/**
 * @typedef {object} Progress
 * @property {string[]} solved Puzzles by position, which stays the same when a release adds others.
 * @property {string[]} offered The keys of the offers that the player has passed over.
 * @property {ReadonlyMap<string, Seat>} seats By the game's id.
 */

/** @type {Progress} */
export const NO_PROGRESS = { solved: [], offered: [], seats: new Map() };

/** @type {(known: string[], added: string[]) => string[]} */
const union = (known, added) => (added.length > 0 ? [...new Set([...known, ...added])] : known);

/**
 * Of two seats in one game, one that is known outranks a guess, and otherwise the later stands.
 * @type {(seat: Seat, other: Seat | undefined) => boolean}
 */
const outranks = (seat, other) =>
  !other || (seat.isGuessed === other.isGuessed ? seat.at > other.at : other.isGuessed);

/** @type {(known: Progress["seats"], added: Seat[]) => Progress["seats"]} */
function withSeats(known, added) {
  const later = added.filter((seat) => outranks(seat, known.get(seat.id)));
  return later.length > 0 ? later.reduce((seats, seat) => seats.set(seat.id, seat), new Map(known)) : known;
}

/** @typedef {{ solved?: string[], offered?: string[], seats?: Seat[] }} AddedProgress */

/** @type {(known: Progress, added: AddedProgress) => Progress} */
export const mergeProgress = (known, { solved = [], offered = [], seats = [] }) => ({
  solved: union(known.solved, solved),
  offered: union(known.offered, offered),
  seats: withSeats(known.seats, seats),
});
