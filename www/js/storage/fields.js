/** The stored forms of what the tab, the device and a backup all hold, as docs/formats.md describes them. */

/** @import { Game } from "../core/game.js" */
/** @import { Opponent } from "../logic/opponent.js" */
/** @import { Seat } from "../logic/progress.js" */
/** @import { Round } from "../logic/round.js" */
/** @import { Settings } from "../logic/settings.js" */
/** @import { OpenRun } from "../logic/state.js" */
/** @import { Entry } from "../logic/top10.js" */
/** @import { Check } from "./shapes.js" */
import { emptyGame, gameAt, withMatch } from "../core/game.js";
import { hasSetup, isOver, MARKS } from "../logic/game.js";
import { termsOf } from "../logic/match.js";
import { checkName } from "../logic/names.js";
import { opponentCalled, opponentWord } from "../logic/opponent.js";
import { newRound } from "../logic/round.js";
import { listKey, STARTERS } from "../logic/settings.js";
import {
  boolean,
  ensure,
  integer,
  listOf,
  nullable,
  oneOf,
  optional,
  shape,
  string,
  withDefault,
} from "./shapes.js";

/** The version of all that this release stores. */
export const VERSION = 9;

export const mark = oneOf(MARKS);

/** @type {Check<Game>} */
export const anyGame = (value) => gameAt(string(value));

/**
 * Version 5 has no choice of stones.
 * @type {Check<boolean | null>}
 */
export const stones = withDefault(nullable(boolean), null);

/**
 * A game that can be played, so one whose rule is known.
 * @type {Check<Game>}
 */
export function game(value) {
  const read = anyGame(value);
  ensure(read.isJudged);
  return read;
}

/** @type {Check<string>} */
export const position = (value) => game(value).text;

/** @type {Check<string>} */
const board = (value) => oneOf([game(value).board])(value);

/** @type {Check<Opponent>} */
export function opponent(value) {
  const called = opponentCalled(value);
  ensure(called !== undefined);
  return called;
}

/** @param {Settings} settings */
export const writeSettings = ({ opponent, opponentChosen, ...rest }) => ({
  ...rest,
  level: opponentWord(opponent),
  levelChosen: opponentChosen,
});

/**
 * Throws unless a match can be played so, and the clock is as the core writes it.
 * @param {Pick<Settings, "board" | "swap2" | "clock">} terms
 */
function ensureTerms(terms) {
  ensure(termsOf(emptyGame(terms.board, "X", terms)).clock === terms.clock);
}

/** @type {Check<Settings>} */
export function settings(value) {
  const checks = {
    board,
    level: opponent,
    levelChosen: boolean,
    mark,
    starter: oneOf(STARTERS),
    flipped: boolean,
    stones,
    swap2: withDefault(boolean, false),
    clock: withDefault(nullable(string), null),
  };
  const { level, levelChosen, ...rest } = shape(checks)(value);
  ensureTerms(rest);
  return { opponent: level, opponentChosen: levelChosen, ...rest };
}

/** @param {Round} round */
export const writeRound = ({ game, opponent, ...rest }) => ({
  ...rest,
  position: game.text,
  level: opponentWord(opponent),
});

const faces = listOf(oneOf([1, 2, 3, 4, 5, 6]));
const toss = shape({ first: mark, throws: listOf(shape({ x: faces, o: faces })) });
const thinking = withDefault(nullable(shape({ ms: integer, at: integer })), null);

/** @type {Check<Round>} */
export function round(value) {
  const flags = {
    assisted: boolean,
    ended: boolean,
    showValues: boolean,
    linked: boolean,
    isPlayed: boolean,
  };
  const rest = shape({ id: string, toss: nullable(toss), thinking, ...flags })(value);
  const read = shape({ position: game, mark, level: opponent })(value);
  ensure(rest.ended || !isOver(read.position));
  return { ...newRound(read.position, read.mark, read.level), .../** @type {Partial<Round>} */ (rest) };
}

/** @param {Check<string>} position */
export const runOf = (position) =>
  listOf(
    shape({
      position,
      result: oneOf(/** @type {const} */ (["win", "draw", "lose"])),
      assisted: boolean,
      points: integer,
      id: optional(string),
      mark: optional(mark),
    }),
  );

export const run = runOf(position);

/** @param {OpenRun} open */
export const writeOpenRun = (open) => ({
  settings: writeSettings(open.settings),
  run: open.run,
  round: writeRound(open.round),
});

/**
 * A round that counts for the score is played by the run's settings, from an empty board.
 * @type {(settings: Settings, game: Game, opponent: Opponent) => boolean}
 */
export const canCount = (settings, game, opponent) =>
  listKey({ board: game.board, opponent, ...termsOf(game) }) === listKey(settings) && !hasSetup(game);

/** @type {Check<OpenRun>} */
export function openRun(value) {
  const read = shape({ settings, run, round })(value);
  ensure(canCount(read.settings, read.round.game, read.round.opponent));
  return read;
}

/** @type {Check<string>} */
function name(value) {
  const checked = checkName(string(value));
  ensure("name" in checked);
  return checked.name;
}

/** @type {Check<Entry>} */
export const entry = shape({
  name,
  points: integer,
  rounds: integer,
  at: integer,
  run: optional(listOf(string)),
});

/**
 * The key of a top 10.
 * @type {Check<string>}
 */
export function list(value) {
  const [boardText, level, ...terms] = string(value).split("/");
  const [swap2, clock = null] = [terms.includes("swap2"), terms.find((term) => term !== "swap2")];
  const listed = { board: board(boardText), opponent: opponent(level), swap2, clock };
  ensureTerms(listed);
  ensure(listed.opponent.kind === "computer");
  return oneOf([listKey(listed)])(value);
}

/**
 * A profile may have thousands of these, so it takes no snapshot of the game.
 * @type {Check<string>}
 */
export const matchText = (value) => withMatch(string(value), (read) => read.toText());

/** @type {Check<Seat>} */
export const seat = shape({
  id: string,
  position: matchText,
  mark,
  isGuessed: boolean,
  isUnsent: boolean,
  flipped: boolean,
  stones,
  at: integer,
});
