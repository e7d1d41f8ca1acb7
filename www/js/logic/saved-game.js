/** The games of `My games`. */

/** @import { GameRecord, Mark, Review } from "../core/bindings.js" */
/** @import { Game } from "../core/game.js" */
/** @import { Opponent } from "./opponent.js" */
/** @import { Round } from "./round.js" */
/** @import { Run } from "./run.js" */
/** @import { Settings } from "./settings.js" */
import { fingerprint } from "../core/bindings.js";
import { gameAt } from "../core/game.js";
import { isOver, isThreeByThree, winnerOf } from "./game.js";
import { hasMoved } from "./round.js";

/**
 * Where a game came from: a round, a game with a friend, a file or a text, the player's own entry on the analysis
 * board, or any other game that was studied there.
 */
export const ORIGINS = /** @type {const} */ (["round", "friend", "record", "entry", "game"]);

/** The most games that one file of records may add. It is more than a lifetime's, and less than a database's. */
export const MAX_IMPORTED_RECORDS = 20_000;
export const MAX_BACKUP_BYTES = 400_000_000;

/** @typedef {typeof ORIGINS[number]} Origin */

/**
 * What it takes to go on with an unfinished round.
 * @typedef {object} Resumption
 * @property {Settings} settings
 * @property {Run | null} run The rounds that came before it. Practice has none.
 * @property {boolean} assisted
 */

/**
 * One version of a game, with all that the list shows. A change stores a version under a new key, and deletes the
 * one that it was made from. So two tabs that change one game leave two versions, and neither loses anything.
 * @typedef {object} SavedGame
 * @property {string} key
 * @property {string} id The same in every version.
 * @property {string} position The text of the match that was played here, or else the main line.
 * @property {string} revision The fingerprint of its tree. It is empty if the position is all there is.
 * @property {Origin} origin
 * @property {number} at When it changed, in milliseconds since 1970.
 * @property {boolean} flipped
 * @property {boolean | null} stones
 * @property {string} board
 * @property {number} moves
 * @property {Mark} turn The player who acts next.
 * @property {Mark | "draw" | null} outcome
 * @property {Mark | null} mark The player's, if they had a side.
 * @property {Opponent | null} opponent In a round.
 * @property {string} x This, `o` and `date` are the record's or the player's own notes, or empty.
 * @property {string} o
 * @property {string} date
 * @property {Resumption | null} resumption
 */

/**
 * What only a studied game has. It can be large, so it is read only when the game is opened.
 * @typedef {{ sgf: string | null, review: Review | null }} Details
 */

/** @typedef {{ game: SavedGame, details: Details | null }} WholeGame */

/**
 * @param {Game} game
 * @param {Pick<SavedGame, "id" | "origin" | "flipped"> & Partial<SavedGame>} facts
 * @returns {SavedGame}
 */
export function savedGame(game, facts) {
  const { id, revision = "", outcome = null } = facts;
  const { text: position, board, moves, actor: turn } = game;
  return {
    ...{ at: Date.now(), stones: null, mark: null, opponent: null, x: "", o: "", date: "", resumption: null },
    ...facts,
    ...{ key: fingerprint(`${id} ${position} ${revision}`), position, revision, board, turn },
    moves: moves.length,
    outcome: isOver(game) ? (winnerOf(game) ?? "draw") : outcome,
  };
}

/** @type {(record: Pick<GameRecord, "x" | "o" | "date" | "result">) => Pick<SavedGame, "x" | "o" | "date" | "outcome">} */
export const factsOfRecord = ({ x, o, date, result }) => ({
  x,
  o,
  date,
  outcome: result?.isDraw ? "draw" : (result?.winner ?? null),
});

/**
 * A record's id follows from its content, so the same record is always the same game.
 * @type {(record: GameRecord, origin: Origin, flipped: boolean) => WholeGame}
 */
export function savedRecord(record, origin, flipped) {
  const { sgf, position } = record;
  const revision = fingerprint(sgf);
  const facts = { id: revision, revision, origin, flipped, ...factsOfRecord(record) };
  return { game: savedGame(gameAt(position), facts), details: { sgf, review: null } };
}

/**
 * Club players have row 1 at the bottom. A position has no way up of its own, so it follows the player's.
 * @type {(record: GameRecord, usual: boolean) => boolean}
 */
export const isRecordFlipped = ({ format, rowOneOnTop }, usual) =>
  format === "position" ? usual : !rowOneOnTop;

/** @type {(origin: Origin) => boolean} */
export const isPlayedHere = (origin) => origin === "round" || origin === "friend";

/** @type {(game: SavedGame) => boolean} */
export const isUnfinished = ({ origin, resumption, outcome, revision }) =>
  resumption !== null || (origin === "friend" && outcome === null && revision === "");

/**
 * Plain 3×3 rounds against the computer would crowd the list, and a round that was only looked at is in its link.
 * @type {(round: Round) => boolean}
 */
export const isWorthKeeping = (round) =>
  round.isPlayed && hasMoved(round) && !(isThreeByThree(round.game) && round.opponent.kind === "computer");
