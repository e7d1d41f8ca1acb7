/** The order of `My games`, and its search. */

/** @import { SavedGame } from "../../logic/saved-game.js" */
/** @import { State } from "../../logic/state.js" */
import { knownSeat } from "../../logic/progress.js";
import { isUnfinished } from "../../logic/saved-game.js";

/** What an unfinished game waits for, the most pressing first. */
const DUE = /** @type {const} */ (["yourTurn", "send", "unsent", "resume", "waiting", "invited"]);

/** @typedef {typeof DUE[number]} Due */

/** @type {(state: Pick<State, "progress">, game: SavedGame) => Due | null} */
export function dueIn({ progress }, game) {
  const seat = game.origin === "friend" ? knownSeat(progress, game.id) : undefined;
  if (seat?.position !== game.position) return isUnfinished(game) ? "resume" : null;
  if (seat.isUnsent) return seat.live ? "unsent" : "send";
  if (seat.live?.hasGuest === false) return "invited";
  if (!isUnfinished(game)) return null;
  return game.turn === seat.mark ? "yourTurn" : "waiting";
}

/**
 * Unfinished games first, and among equals the latest.
 * @type {(state: Pick<State, "progress">, games: SavedGame[]) => SavedGame[]}
 */
export const inListOrder = (state, games) =>
  games
    .map((game) => {
      const due = dueIn(state, game);
      return { game, rank: due ? DUE.indexOf(due) : DUE.length };
    })
    .sort((a, b) => a.rank - b.rank || b.game.at - a.game.at || (a.game.key < b.game.key ? -1 : 1))
    .map(({ game }) => game);

/**
 * Case and accents make no difference, and `15x15` finds `15×15`.
 * @param {string} text
 */
const folded = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().replaceAll("×", "x");

/**
 * Tests a text for every word of a search.
 * @type {(search: string) => (text: string) => boolean}
 */
export function matcherOf(search) {
  const words = folded(search).split(/\s+/);
  return (text) => {
    const searched = folded(text);
    return words.every((word) => searched.includes(word));
  };
}
