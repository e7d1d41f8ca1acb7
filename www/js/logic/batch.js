/** A batch: several of one player's games, reviewed in the background and summed up in one table. */

/** @import { GameSummary, Mark } from "../core/bindings.js" */
/** @import { SavedGame } from "./saved-game.js" */

/**
 * Whose games they are: those that were played on this page, those of a name, or one side of games with no names.
 * @typedef {{ kind: "own" } | { kind: "name", name: string } | { kind: "side", mark: Mark }} BatchPlayer
 */

/**
 * A game of `My games`, and the player's side in it.
 * @typedef {Pick<SavedGame, "key" | "id"> & { mark: Mark }} Chosen
 */

/**
 * @typedef {object} BatchRow
 * @property {SavedGame} game
 * @property {Mark} mark The player's side.
 * @property {string} position The game that is reviewed.
 * @property {string} opening
 * @property {GameSummary | null} summary Null until it has been reviewed.
 */

/**
 * The tab keeps only the choice. Each review is stored with its game, and the rows are read from there.
 * @typedef {object} Batch
 * @property {BatchPlayer} player
 * @property {Chosen[]} chosen
 * @property {BatchRow[] | null} rows Null until they have been read. A game that is gone or damaged has none.
 * @property {boolean} isStopped
 */

/** About twenty minutes' work on two cores. */
export const MAX_BATCH = 200;

/** @type {(batch: Batch | null) => BatchRow[]} */
export const unreviewedRows = (batch) => batch?.rows?.filter(({ summary }) => summary === null) ?? [];
