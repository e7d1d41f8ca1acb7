/** Converts what versions 1 to 4 kept in `localStorage`, as docs/formats.md describes it. */

/** @import { WholeGame } from "../logic/saved-game.js" */
/** @import { Profile } from "./profile.js" */
import { fingerprint } from "../core/bindings.js";
import { recordOfSgf } from "../core/tree.js";
import { LANGUAGES } from "../logic/language.js";
import { mergeProgress, NO_PROGRESS } from "../logic/progress.js";
import { savedRecord } from "../logic/saved-game.js";
import { settingsOf } from "../logic/settings.js";
import { mergeLists } from "../logic/top10.js";
import { savedFriendGame, savedRound } from "./changes.js";
import * as fields from "./fields.js";
import {
  ensure,
  ifSound,
  integer,
  listOf,
  nullable,
  object,
  oneOf,
  optional,
  record,
  shape,
  string,
} from "./shapes.js";

/**
 * @typedef {object} Migrated
 * @property {Profile} profile
 * @property {WholeGame[]} games
 * @property {ReturnType<typeof fields.openRun>} open
 * @property {{ round: ReturnType<typeof fields.round>, settings: ReturnType<typeof fields.settings> } | null} practice
 */

const LAST_VERSION = 4;

/**
 * Versions 1 to 3 kept a simplified `name`, with the name as it was typed in `spelling` if the two differed.
 * @param {unknown} value
 */
function entry(value) {
  const { name, spelling = name, ...rest } = object(value);
  return fields.entry({ ...rest, name: spelling });
}

/**
 * The id follows from the round, so two tabs that convert it at once store one game.
 * @param {unknown} value
 */
const roundFields = (value) => ({
  ...object(value),
  ...{ id: fingerprint(JSON.stringify(value)), toss: null, linked: false, isPlayed: true },
});

/** @type {(value: unknown, flipped: boolean) => WholeGame} */
function study(value, flipped) {
  const { sgf, origin } = shape({
    sgf: string,
    origin: oneOf(/** @type {const} */ (["record", "entry", "game"])),
  })(value);
  return savedRecord({ ...recordOfSgf(sgf), sgf }, origin, flipped);
}

/** @type {(data: Record<string, unknown>, flipped: boolean) => Profile} */
function profileOf(data, flipped) {
  const { solved = [], offered = [] } = shape({
    solved: optional(listOf(string)),
    offered: optional(listOf(string)),
  })(data);
  const seats = listOf((it) => fields.seat({ ...object(it), flipped, isGuessed: false, isUnsent: false }))(
    data.friendGames ?? [],
  );
  const lists = record(listOf(entry))(data.lists);
  for (const key of Object.keys(lists)) fields.list(key);
  return {
    language: nullable(oneOf(LANGUAGES))(data.language),
    // Those versions stored nothing unless the player had asked them to.
    keepsTop10: true,
    lists: mergeLists(lists, {}),
    // They did not note an offer's direction. Most were upwards.
    progress: mergeProgress(NO_PROGRESS, { solved, seats, offered: offered.map((key) => `${key}/harder`) }),
  };
}

/** @type {(data: Record<string, unknown>) => Migrated} */
function convert(data) {
  const flipped = data.flipped === true;
  const settings = { ...object(data.settings), flipped };
  const open = fields.openRun({ settings, run: data.run, round: roundFields(data.round) });
  const round = data.practice === null ? null : fields.round(roundFields(data.practice));
  const practice = round && { round, settings: settingsOf(round, open.settings) };
  const profile = profileOf(data, flipped);
  const played = [
    savedRound(open),
    practice && savedRound({ ...practice, run: null }),
    ...Array.from(profile.progress.seats.values(), savedFriendGame),
  ].flatMap((game) => (game ? { game, details: null } : []));
  const studied = ifSound(() => study(data.study, flipped));
  return { profile, open, practice, games: studied ? [...played, studied] : played };
}

/** @type {(text: string) => Migrated | "damaged"} */
export const migrate = (text) =>
  ifSound(() => {
    const data = object(JSON.parse(text));
    ensure(integer(data.version) >= 1 && integer(data.version) <= LAST_VERSION);
    return convert(data);
  }) ?? "damaged";
