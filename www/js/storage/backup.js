/** The files that `My games` exports and imports, as docs/formats.md describes them. */

/** @import { GameRecord } from "../core/bindings.js" */
/** @import { WholeGame } from "../logic/saved-game.js" */
/** @import { Settings } from "../logic/settings.js" */
/** @import { Profile } from "./profile.js" */
import { writeRecord } from "../core/bindings.js";
import { gameAt } from "../core/game.js";
import { sgfDetails } from "../logic/look.js";
import { isRecordFlipped, savedRecord } from "../logic/saved-game.js";
import { VERSION } from "./fields.js";
import { readWholeGame, writeWholeGame } from "./games.js";
import { listRows, readProfile, readSettings, rowsOf, settingsRow } from "./profile.js";
import { ifSound, integer, listOf, object, oneOf, shape } from "./shapes.js";
import { withTree } from "./versions.js";

const FORMAT = "tic-tac-toe backup";

/** @typedef {{ profile: Profile, settings: Settings | null, games: WholeGame[] }} Backup */

/**
 * It holds the top 10 even while that is only in memory.
 * @type {(backup: Backup) => string}
 */
export function writeBackup({ profile, settings, games }) {
  const rows = [...rowsOf(profile), ...listRows(profile.lists), ...(settings ? [settingsRow(settings)] : [])];
  const backup = { format: FORMAT, version: VERSION, profile: Object.fromEntries(rows) };
  return JSON.stringify({ ...backup, games: games.map(writeWholeGame) });
}

/**
 * A game or a room that is damaged is counted as `unread`, and does not stop the rest.
 * @type {(text: string) => (Backup & { unread: number }) | "damaged" | "newer"}
 */
export const readBackup = (text) =>
  ifSound(() => {
    const data = JSON.parse(text);
    if (shape({ format: oneOf([FORMAT]), version: integer })(data).version > VERSION) return "newer";
    const read = shape({ profile: object, games: listOf((it) => ifSound(() => soundGame(it))) })(data);
    const [rows, games] = [new Map(Object.entries(read.profile)), read.games.filter((it) => it !== null)];
    const profile = readProfile(rows);
    const unreadRooms =
      [...rows.keys()].filter((key) => key.startsWith("room/")).length - profile.progress.rooms.size;
    const unread = read.games.length - games.length + unreadRooms;
    return { profile, settings: readSettings(rows), games, unread };
  }) ?? "damaged";

/**
 * Throws unless the game's tree can be read too.
 * @type {(value: unknown) => WholeGame}
 */
function soundGame(value) {
  const whole = readWholeGame(value);
  return whole.details?.sgf ? withTree(whole, () => whole) : whole;
}

/** @type {(games: WholeGame[]) => string} */
export const writeCollection = (games) =>
  games
    .map((whole) =>
      withTree(
        whole,
        (tree) => `${writeRecord(tree, "sgf", sgfDetails(whole.game, gameAt(whole.game.board)))}\n`,
      ),
    )
    .join("");

/** @type {(record: GameRecord, usuallyFlipped: boolean) => WholeGame} */
export const gameOfRecord = (record, usuallyFlipped) =>
  savedRecord(record, "record", isRecordFlipped(record, usuallyFlipped));
