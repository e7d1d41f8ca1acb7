/** The format of `Remember on this device`, as docs/formats.md describes it. */

/** @import { Game, ReadPosition } from "./game.js" */
/** @import { Round } from "./round.js" */
/** @import { Kept } from "./state.js" */
import { MARKS } from "./game.js";
import { LANGUAGES } from "./language.js";
import { checkName } from "./names.js";
import { LEVELS, OPPONENTS, STARTERS } from "./settings.js";
import { boolean, ensure, integer, listOf, nullable, oneOf, record, shape, string } from "./shapes.js";
import { mergeLists } from "./top10.js";

const VERSION = 1;

/** @type {(round: Round) => object} */
const storedRound = ({ game, toss: _, ...rest }) => ({ position: game.position, ...rest });

/** @param {Kept} kept */
export function encode({ language, settings, lists, run, round, practice }) {
  const rounds = { round: storedRound(round), practice: practice && storedRound(practice) };
  return JSON.stringify({ version: VERSION, language, settings, lists, run, ...rounds });
}

/**
 * @param {unknown} data
 * @param {ReadPosition} readPosition
 * @returns {Kept}
 */
function readKept(data, readPosition) {
  /** @type {(value: unknown) => Game} */
  const game = (value) => {
    const read = readPosition(string(value));
    ensure(!("fault" in read));
    return read;
  };
  /** @type {(value: unknown) => string} */
  const board = (value) => oneOf([game(value).board])(value);
  /** @type {(value: unknown) => string} */
  const name = (value) => {
    const checked = checkName(string(value));
    ensure("name" in checked);
    return checked.name;
  };
  /** @type {(value: unknown) => Round} */
  const round = (value) => {
    const flags = { assisted: boolean, ended: boolean, showValues: boolean };
    const { position, ...rest } = shape({ position: game, mark, level, ...flags })(value);
    ensure(rest.ended || position.results.X === "notend");
    return { game: position, ...rest, toss: null };
  };
  const mark = oneOf(MARKS);
  const level = oneOf(OPPONENTS);
  const entry = shape({ name, points: integer, rounds: integer, at: integer });
  const counted = shape({
    position: (value) => game(value).position,
    result: oneOf(/** @type {const} */ (["win", "draw", "lose"])),
    assisted: boolean,
    points: integer,
  });

  const kept = shape({
    language: nullable(oneOf(LANGUAGES)),
    settings: shape({ board, level, levelChosen: boolean, mark, starter: oneOf(STARTERS) }),
    lists: record(listOf(entry)),
    run: listOf(counted),
    round,
    practice: nullable(round),
  })(data);
  ensure(kept.round.game.board === kept.settings.board && kept.round.level === kept.settings.level);
  for (const key of Object.keys(kept.lists)) {
    ensure(LEVELS.some((known) => key === `${board(key.split("/")[0])}/${known}`));
  }
  return { ...kept, lists: mergeLists(kept.lists, {}) };
}

/**
 * @param {string} text
 * @param {ReadPosition} readPosition
 * @returns {Kept | "damaged" | "newer"}
 */
export function decode(text, readPosition) {
  try {
    const data = JSON.parse(text);
    const version = integer(data.version);
    if (version > VERSION) return "newer";
    ensure(version === VERSION);
    return readKept(data, readPosition);
  } catch {
    return "damaged";
  }
}
