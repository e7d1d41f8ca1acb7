/** What a player gathers apart from the lists: solved puzzles, games with friends, and offers that were made. */

/** @import { Mark } from "../core/bindings.js" */

/**
 * A game with a friend, as this device last saw it.
 * @typedef {object} FriendGame
 * @property {string} id
 * @property {string} position
 * @property {Mark} mark The player's.
 * @property {number} at When it changed, in milliseconds since 1970.
 */

/**
 * @typedef {object} Progress
 * @property {string[]} solved Puzzles by position, which stays the same when a release adds others.
 * @property {FriendGame[]} friendGames The latest first.
 * @property {string[]} offered The lists, by key, from which the player has been offered another level.
 */

const FRIEND_GAMES_KEPT = 100;

/** @type {Progress} */
export const NO_PROGRESS = { solved: [], friendGames: [], offered: [] };

/** @type {(a: string[], b?: string[]) => string[]} */
const union = (a, b = []) => [...new Set([...a, ...b])];

/**
 * Of two records of one game, the later stands.
 * @type {(known: Progress, added: Partial<Progress>) => Progress}
 */
export function mergeProgress(known, { solved, friendGames = [], offered }) {
  const latestFirst = [...known.friendGames, ...friendGames].sort((a, b) => b.at - a.at);
  return {
    solved: union(known.solved, solved),
    friendGames: latestFirst
      .filter((game) => game === latestFirst.find(({ id }) => id === game.id))
      .slice(0, FRIEND_GAMES_KEPT),
    offered: union(known.offered, offered),
  };
}

/** @type {(progress: Progress, unwanted: Progress) => Progress} */
export const withoutProgress = ({ solved, friendGames, offered }, unwanted) => ({
  solved: solved.filter((position) => !unwanted.solved.includes(position)),
  friendGames: friendGames.filter(({ id }) => !unwanted.friendGames.some((game) => game.id === id)),
  offered: offered.filter((key) => !unwanted.offered.includes(key)),
});
