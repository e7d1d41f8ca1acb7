/** The top 10 lists. */

/**
 * @typedef {object} Entry
 * @property {string} name
 * @property {number} points
 * @property {number} rounds
 * @property {number} at When it was entered, in milliseconds since 1970.
 * @property {string[]} [run] The ids of its rounds. Stored data may lack it.
 */

/** @typedef {Record<string, Entry[]>} Lists One list for each board, level, opening and clock, best first. */

export const PLACES = 10;

/** @type {(entry: Entry) => string} */
export const identity = ({ at, name, points, rounds }) => `${at} ${points} ${rounds} ${name}`;

/** @param {Entry[]} entries */
function rank(entries) {
  const distinct = new Map(entries.map((entry) => [identity(entry), entry]));
  return [...distinct]
    .sort(([aId, a], [bId, b]) => b.points - a.points || a.at - b.at || (aId < bId ? -1 : 1))
    .slice(0, PLACES)
    .map(([, entry]) => entry);
}

/**
 * The place, from 1, that a new score would take.
 * @type {(list: Entry[], points: number) => number}
 */
export const placeFor = (list, points) => list.filter((entry) => entry.points >= points).length + 1;

/** @type {(list: Entry[], points: number) => boolean} */
export const qualifies = (list, points) => placeFor(list, points) <= PLACES;

/**
 * @param {Entry[]} list
 * @param {Entry} entry
 */
export function enter(list, entry) {
  // A clock that was set back must not lift a new entry over an equal, earlier one.
  const at = Math.max(entry.at, ...list.map((earlier) => earlier.at + 1));
  return rank([...list, { ...entry, at }]);
}

/**
 * Joins the lists of two tabs. The order of the arguments makes no difference to any list.
 * @param {Lists} ours
 * @param {Lists} theirs
 * @returns {Lists}
 */
export function mergeLists(ours, theirs) {
  const keys = Object.keys({ ...ours, ...theirs });
  return Object.fromEntries(keys.map((key) => [key, rank([...(ours[key] ?? []), ...(theirs[key] ?? [])])]));
}
