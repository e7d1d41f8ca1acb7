/** The format of `Remember on this device`, as docs/formats.md describes it. */

/** @import { Game } from "../core/game.js" */
/** @import { Language } from "./language.js" */
/** @import { Opponent } from "./opponent.js" */
/** @import { Progress } from "./progress.js" */
/** @import { Round } from "./round.js" */
/** @import { Settings } from "./settings.js" */
/** @import { Check } from "./shapes.js" */
/** @import { OpenRun } from "./state.js" */
/** @import { Entry, Lists } from "./top10.js" */
import { gameAt, readPosition } from "../core/game.js";
import { isOver, MARKS } from "./game.js";
import { LANGUAGES } from "./language.js";
import { checkName, plainSpelling } from "./names.js";
import { computer, FIRST_LEVELS, LEVELS, opponentCalled, opponentWord } from "./opponent.js";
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
import { mergeLists } from "./top10.js";

/**
 * @typedef {object} Besides
 * @property {string | undefined} epoch New each time that remembering is turned on, so it reveals an erasing.
 * @property {Language | null} language
 * @property {boolean | undefined} flipped
 * @property {Lists} lists
 * @property {Progress} progress
 * @property {Round | null} practice
 */

/** @typedef {OpenRun & Besides} Stored */

/**
 * Version 2 adds boards with the exact rule, and version 3 more levels, puzzles and games with friends. Neither
 * changes anything else, so all are read in the same way.
 */
const VERSIONS = { first: 1, exact: 2, progress: 3, newest: 3 };
const FIRST_OPPONENTS = [...FIRST_LEVELS, "none"];

/** @type {(key: string) => string} */
const boardOfList = (key) => key.slice(0, key.indexOf("/"));
/** @type {(key: string) => string} */
const levelOfList = (key) => key.slice(key.indexOf("/") + 1);

/**
 * The oldest version that can hold the data, so that an older copy of the page reads it for as long as it can.
 * The settings and the run have the round's board.
 * @type {(stored: Pick<Stored, "lists" | "round" | "practice" | "progress">) => number}
 */
function versionFor({ lists, round, practice, progress }) {
  const opponents = [round, practice ?? round].map(({ opponent }) => opponentWord(opponent));
  const hasNewLevel = [...opponents, ...Object.keys(lists).map(levelOfList)].some(
    (word) => !FIRST_OPPONENTS.includes(word),
  );
  if (hasNewLevel || progress.solved.length > 0 || progress.friendGames.length > 0) return VERSIONS.progress;
  const games = [round.game, practice?.game, ...Object.keys(lists).map(boardOfList).map(gameAt)];
  return games.some((game) => game?.exact) ? VERSIONS.exact : VERSIONS.first;
}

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

/**
 * `name` is one that every reader of this version accepts.
 * @param {Entry} entry
 */
function writeEntry({ name: spelling, ...rest }) {
  const name = plainSpelling(spelling);
  return { name, spelling: name === spelling ? undefined : spelling, ...rest };
}

/** @param {Stored} stored */
export const encode = ({ epoch, language, flipped, settings, lists, run, round, practice, progress }) =>
  JSON.stringify({
    version: versionFor({ lists, round, practice, progress }),
    epoch,
    language,
    flipped: flipped || undefined,
    settings: writeSettings(settings),
    lists: Object.fromEntries(Object.entries(lists).map(([key, list]) => [key, list.map(writeEntry)])),
    run,
    round: writeRound(round),
    practice: practice && writeRound(practice),
    ...Object.fromEntries(Object.entries(progress).filter(([, items]) => items.length > 0)),
  });

/** @type {Check<Game>} */
function game(value) {
  const read = readPosition(string(value));
  ensure(!("fault" in read));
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
function entry(value) {
  const names = shape({ name, spelling: optional(name) })(value);
  const rest = shape({ points: integer, rounds: integer, at: integer, run: optional(listOf(string)) })(value);
  return { name: names.spelling ?? names.name, ...rest };
}

/** @type {Check<Lists>} */
function lists(value) {
  const read = record(listOf(entry))(value);
  for (const key of Object.keys(read)) {
    const listed = board(boardOfList(key));
    ensure(LEVELS.some((level) => key === listKey({ board: listed, opponent: computer(level) })));
  }
  return mergeLists(read, {});
}

/** @type {Check<string>} */
const position = (value) => game(value).position;

const progress = shape({
  solved: optional(listOf(string)),
  friendGames: optional(listOf(shape({ id: string, position, mark, at: integer }))),
  offered: optional(listOf(string)),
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
});

/** @type {(text: string) => Stored | "damaged" | "newer"} */
export function decode(text) {
  try {
    const data = JSON.parse(text);
    const version = integer(data.version);
    if (version > VERSIONS.newest) return "newer";
    ensure(version >= VERSIONS.first);
    const read = stored(data);
    ensure(
      listKey({ board: read.round.game.board, opponent: read.round.opponent }) === listKey(read.settings),
    );
    return { ...read, progress: mergeProgress(NO_PROGRESS, progress(data)) };
  } catch {
    return "damaged";
  }
}
