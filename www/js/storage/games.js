/** The stored form of a game of `My games`. */

/** @import { Review } from "../core/bindings.js" */
/** @import { Details, SavedGame, WholeGame } from "../logic/saved-game.js" */
/** @import { Check } from "./shapes.js" */
import { isOver } from "../logic/game.js";
import { opponentWord } from "../logic/opponent.js";
import { isUnfinished, ORIGINS, savedGame } from "../logic/saved-game.js";
import { anyGame, canCount, mark, opponent, run, runOf, settings, stones, writeSettings } from "./fields.js";
import { boolean, ensure, integer, nullable, object, oneOf, shape, string } from "./shapes.js";

/**
 * Only an unfinished game has `unfinishedAt`, so an index of that field finds the latest.
 * @param {SavedGame} game
 */
export function writeGame(game) {
  const { opponent, resumption, ...rest } = game;
  return {
    ...rest,
    level: opponent && opponentWord(opponent),
    resumption: resumption && { ...resumption, settings: writeSettings(resumption.settings) },
    ...(isUnfinished(game) && { unfinishedAt: game.at }),
  };
}

/** The dates that JavaScript can show. */
const LATEST_TIME = 8.64e15;

/** @type {Check<number>} */
function time(value) {
  ensure(Math.abs(integer(value)) <= LATEST_TIME);
  return Number(value);
}

/** @type {<T>(read: Check<T>) => Check<T>} */
function remembering(read) {
  const known = new Map();
  return (value) => {
    const text = JSON.stringify(value);
    if (!known.has(text)) known.set(text, read(value));
    return known.get(text);
  };
}

// Thousands of games share a few boards, levels and settings, and each check of one is a call into the core.
const fields = shape({
  key: string,
  id: string,
  position: string,
  revision: string,
  origin: oneOf(ORIGINS),
  at: time,
  flipped: boolean,
  stones,
  board: remembering((value) => anyGame(value).board),
  moves: integer,
  turn: mark,
  outcome: nullable(oneOf(/** @type {const} */ (["X", "O", "draw"]))),
  mark: nullable(mark),
  level: nullable(remembering(opponent)),
  x: string,
  o: string,
  date: string,
  resumption: nullable(
    shape({ settings: remembering(settings), run: nullable(runOf(string)), assisted: boolean }),
  ),
});

/**
 * For what this page has stored. It leaves the positions unread, so that a long list opens quickly.
 * @type {Check<SavedGame>}
 */
export function readGame(value) {
  const { level, ...rest } = fields(value);
  return { ...rest, opponent: level };
}

/**
 * The core checks the tree and the review when the game is opened.
 * @type {Check<Details>}
 */
export const readDetails = shape({
  sgf: nullable(string),
  review: nullable((value) => /** @type {Review} */ (/** @type {unknown} */ (object(value)))),
});

/** @param {WholeGame} whole */
export const writeWholeGame = ({ game, details }) => ({ ...writeGame(game), details });

/**
 * For a game from outside. What follows from its position is worked out anew.
 * @type {Check<WholeGame>}
 */
export function readWholeGame(value) {
  const [facts, { details }] = [readGame(value), shape({ details: nullable(readDetails) })(value)];
  const [game, { resumption, opponent, mark, origin, revision }] = [anyGame(facts.position), facts];
  ensure(game.isJudged || origin !== "friend");
  ensure(revision === "" || typeof details?.sgf === "string");
  if (resumption) {
    ensure(opponent !== null && mark !== null && game.isJudged && !isOver(game));
    nullable(run)(resumption.run);
    ensure(resumption.run === null || canCount(resumption.settings, game, opponent));
  }
  return { game: savedGame(game, facts), details };
}
