/** @import { Search } from "../adapters/search.js" */
/** @import { GameRecord } from "../core/bindings.js" */
/** @import { Collection, Source } from "../logic/collection.js" */
/** @import { SavedGame, WholeGame } from "../logic/saved-game.js" */
/** @import { Bind, Losses, State } from "../logic/state.js" */
/** @import { Texts } from "../texts/en.js" */

/**
 * @typedef {object} MyGames
 * @property {(game: SavedGame) => Promise<void>} remove
 * @property {(whole: WholeGame) => Promise<void>} restore Undoes a removal.
 * @property {() => Promise<string>} backup Everything, as the text of a file.
 * @property {() => Promise<string>} collection The games, as SGF.
 * @property {(backups: string[], records: Source | null) => Promise<void>} importAll
 * @property {(records: GameRecord[]) => Promise<void>} addRecords
 * @property {(records: GameRecord[]) => Promise<void>} reviewRecords Adds them, and offers them for a batch.
 * @property {(source: Source) => Promise<void>} reviewFiles The same, unless the player must first see how they were read.
 * @property {() => Promise<void>} eraseAll
 */

/**
 * What a view is given. An action is a pure function of the state; the rest reach outside the page.
 * @typedef {object} Controls
 * @property {Bind} bind
 * @property {MyGames} myGames
 * @property {() => void} copyLink
 * @property {(text: string, losses: Losses) => void} copyMoves
 * @property {(source: Source, action: (state: State, read: Collection) => State) => void} readSource Reads it in
 *   a worker, and then takes the action.
 * @property {Search["ask"]} ask For an answer that the state does not hold, such as the solutions of a worksheet.
 * @property {() => void} sendLink
 * @property {(fragment: string) => string} addressWith
 * @property {(text: string) => boolean[][] | null} qrCode Its rows, once the code for live play has loaded.
 * @property {(task: () => void) => void} withEngine Runs a task that makes a tree, as soon as that is possible.
 */

/** @typedef {(state: State, texts: Texts) => void} Render */

/**
 * A view binds its controls once, and returns how to draw a state.
 * @typedef {(controls: Controls) => Render} CreateView
 */

export {};
