/** Game records as plain data. */

/** @import { GameRecord, RecordFormat } from "./bindings.js" */
/** @import { Game } from "./game.js" */
import { writeRecord } from "./bindings.js";
import { withGame } from "./game.js";

/** The core's limit. A larger file is refused before it is read. */
export const MAX_RECORD_BYTES = 10_000_000;

/**
 * A game that was read from a record keeps that record's names and comments.
 * @type {(game: Game, format: Exclude<RecordFormat, "playok">, record?: GameRecord) => string}
 */
export const recordOf = ({ position }, format, record) =>
  withGame(position, (game) => writeRecord(game, format, record));
