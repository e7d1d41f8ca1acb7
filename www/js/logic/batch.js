/** A batch: several of one player's games, reviewed in the background and summed up in one table. */

/** @import { GameSummary, Mark, Puzzle } from "../core/bindings.js" */
/** @import { SavedGame } from "./saved-game.js" */
import { sidesOf } from "../core/bindings.js";

/**
 * Whose games they are: those that were played on this page, those of a name, or one side of games with no names.
 * @typedef {{ kind: "own" } | { kind: "name", name: string } | { kind: "side", mark: Mark }} BatchPlayer
 */

/** @typedef {Pick<SavedGame, "key" | "id">} Chosen A game of `My games`. */

/**
 * @typedef {object} BatchRow
 * @property {SavedGame} game
 * @property {Mark} mark The player's side.
 * @property {string} position The main line, which is what is reviewed.
 * @property {string} opening
 * @property {GameSummary | null} summary Null until it has been reviewed.
 * @property {Puzzle[]} puzzles Those that its review has found.
 */

/**
 * The tab keeps only the choice. Each review is stored with its game, and the rows are read from there.
 * @typedef {object} Batch
 * @property {BatchPlayer} player
 * @property {Chosen[]} chosen
 * @property {BatchRow[] | null} rows Null until they have been read. A game that is gone, damaged or no longer the
 *   player's has none.
 * @property {boolean} isStopped
 */

/** About twenty minutes' work on two cores. */
export const MAX_BATCH = 200;

/** @type {(batch: Batch | null) => BatchRow[]} */
export const unreviewedRows = (batch) => batch?.rows?.filter(({ summary }) => summary === null) ?? [];

/** @type {(games: SavedGame[]) => [string, string][]} */
export const namesIn = (games) => games.map(({ x, o }) => [x, o]);

/**
 * When two people share the board, neither is the page's player.
 * @type {(game: SavedGame) => Mark | null}
 */
const ownSide = ({ mark, opponent }) => (opponent?.kind === "person" ? null : mark);

/**
 * The player's side in each game, or null where they did not play.
 * @type {(player: BatchPlayer, games: SavedGame[]) => (Mark | null)[]}
 */
export function sidesIn(player, games) {
  if (player.kind === "name") return sidesOf(player.name, namesIn(games));
  if (player.kind === "own") return games.map(ownSide);
  return games.map((game) => (game.x || game.o || ownSide(game) ? null : player.mark));
}
