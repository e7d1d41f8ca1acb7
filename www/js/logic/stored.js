/** The format of `Remember on this device`, as docs/formats.md describes it. */

/** @import { Game } from "../core/game.js" */
/** @import { Language } from "./language.js" */
/** @import { Opponent } from "./opponent.js" */
/** @import { Progress } from "./progress.js" */
/** @import { Round } from "./round.js" */
/** @import { Settings } from "./settings.js" */
/** @import { Check } from "./shapes.js" */
/** @import { OpenRun } from "./state.js" */
/** @import { StoredStudy } from "./stored-study.js" */
/** @import { Entry, Lists } from "./top10.js" */
import { readPosition } from "../core/game.js";
import { hasSetup, isOver, MARKS } from "./game.js";
import { LANGUAGES } from "./language.js";
import { migrate, VERSION } from "./migrations.js";
import { checkName } from "./names.js";
import { opponentCalled, opponentWord } from "./opponent.js";
import { mergeProgress, NO_PROGRESS } from "./progress.js";
import { newRound } from "./round.js";
import { listKey, STARTERS } from "./settings.js";
import {
  boolean,
  ensure,
  integer,
  listOf,
  nullable,
  oneOf,
  optional,
  record,
  shape,
  string,
} from "./shapes.js";
import { ORIGINS } from "./stored-study.js";
import { mergeLists } from "./top10.js";

/**
 * @typedef {object} StoredPreferences
 * @property {string | undefined} epoch New each time that remembering is turned on, so other tabs notice an erasure.
 * @property {Language | null} language
 * @property {boolean | undefined} flipped
 * @property {Lists} lists
 * @property {Progress} progress
 * @property {Round | null} practice
 * @property {StoredStudy} [study]
 */

/** @typedef {OpenRun & StoredPreferences} Stored */

/** @param {Round} round */
const writeRound = ({ game, mark, opponent, assisted, ended, showValues }) => ({
  position: game.position,
  mark,
  level: opponentWord(opponent),
  assisted,
  ended,
  showValues,
});

/** @param {Settings} settings */
const writeSettings = ({ board, opponent, opponentChosen, mark, starter }) => ({
  board,
  level: opponentWord(opponent),
  levelChosen: opponentChosen,
  mark,
  starter,
});

/** @param {Stored} stored */
export const encode = ({
  epoch,
  language,
  flipped,
  settings,
  lists,
  run,
  round,
  practice,
  progress,
  study,
}) =>
  JSON.stringify({
    version: VERSION,
    epoch,
    language,
    flipped: flipped || undefined,
    settings: writeSettings(settings),
    lists,
    run,
    round: writeRound(round),
    practice: practice && writeRound(practice),
    ...progress,
    study,
  });

/**
 * A game that can be played, so one whose rule is known.
 * @type {Check<Game>}
 */
function game(value) {
  const read = readPosition(string(value));
  ensure(!("fault" in read) && read.isJudged);
  return read;
}

/** @type {Check<string>} */
const board = (value) => oneOf([game(value).board])(value);

/** @type {Check<string>} */
function name(value) {
  const checked = checkName(string(value));
  ensure("name" in checked);
  return checked.name;
}

/** @type {Check<Opponent>} */
function opponent(value) {
  const called = opponentCalled(value);
  ensure(called !== undefined);
  return called;
}

const mark = oneOf(MARKS);

/** @type {Check<Round>} */
function round(value) {
  const flags = shape({ assisted: boolean, ended: boolean, showValues: boolean })(value);
  const read = shape({ position: game, mark, level: opponent })(value);
  ensure(flags.ended || !isOver(read.position));
  return { ...newRound(read.position, read.mark, read.level), ...flags };
}

/** @type {Check<Settings>} */
function settings(value) {
  const checks = { board, level: opponent, levelChosen: boolean, mark, starter: oneOf(STARTERS) };
  const { level, levelChosen, ...rest } = shape(checks)(value);
  return { opponent: level, opponentChosen: levelChosen, ...rest };
}

/** @type {Check<Entry>} */
const entry = shape({ name, points: integer, rounds: integer, at: integer, run: optional(listOf(string)) });

/** @type {Check<Lists>} */
function lists(value) {
  const read = record(listOf(entry))(value);
  for (const key of Object.keys(read)) {
    const [boardText, level] = key.split("/");
    const listed = { board: board(boardText), opponent: opponent(level) };
    ensure(listed.opponent.kind === "computer" && listKey(listed) === key);
  }
  return mergeLists(read, {});
}

/** @type {Check<string>} */
const position = (value) => game(value).position;

const progress = shape({
  solved: listOf(string),
  friendGames: listOf(shape({ id: string, position, mark, at: integer })),
  offered: listOf(string),
});

const countedRound = shape({
  position,
  result: oneOf(/** @type {const} */ (["win", "draw", "lose"])),
  assisted: boolean,
  points: integer,
  id: optional(string),
});

const stored = shape({
  epoch: optional(string),
  language: nullable(oneOf(LANGUAGES)),
  flipped: optional(boolean),
  settings,
  lists,
  run: listOf(countedRound),
  round,
  practice: nullable(round),
  study: optional(shape({ sgf: string, origin: oneOf(ORIGINS), edited: boolean })),
});

/** @type {(text: string) => Stored | "damaged" | "newer"} */
export function decode(text) {
  try {
    const found = JSON.parse(text);
    const version = integer(found.version);
    if (version > VERSION) return "newer";
    ensure(version >= 1);
    const data = migrate(found, version);
    const read = stored(data);
    ensure(
      listKey({ board: read.round.game.board, opponent: read.round.opponent }) === listKey(read.settings),
    );
    // The run's round counts for the score, so it must have started from an empty board.
    ensure(!hasSetup(read.round.game));
    return { ...read, progress: mergeProgress(NO_PROGRESS, progress(data)) };
  } catch {
    return "damaged";
  }
}
