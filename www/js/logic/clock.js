/** A match's clock between two actions. The core keeps the rules, and is told the time that a turn has taken. */

/** @import { Mark } from "../core/bindings.js" */
/** @import { Game } from "../core/game.js" */
import { afterTime } from "../core/game.js";

/**
 * The time that a turn has taken so far. It is not yet off the game's clock.
 * @typedef {object} Thinking
 * @property {number} ms
 * @property {number} at When that was measured, in milliseconds since 1970, so that a reload can go on from there.
 */

/** @typedef {{ game: Game, thinking: Thinking | null }} Timed */

const SECOND_MS = 1000;

/**
 * What a player's clock shows.
 * @type {(timed: Timed, mark: Mark) => number}
 */
export function timeLeft({ game, thinking }, mark) {
  const used = mark === game.actor ? (thinking?.ms ?? 0) : 0;
  return Math.max((game.clock?.leftMs[mark] ?? 0) - used, 0);
}

/** @type {<T extends Timed>(timed: T, lap: Thinking) => T} */
export const afterLap = (timed, { ms, at }) =>
  timed.game.clock?.isRunning ? { ...timed, thinking: { ms: (timed.thinking?.ms ?? 0) + ms, at } } : timed;

/** @type {(timed: Timed) => boolean} */
export const isOutOfTime = (timed) =>
  Boolean(timed.game.clock?.isRunning) && timeLeft(timed, timed.game.actor) === 0;

/**
 * The match with the time of the present turn taken off its clock.
 * @type {(timed: Timed) => Game}
 */
export const charged = ({ game, thinking }) => afterTime(game, thinking?.ms ?? 0);

/**
 * How long until the clock next shows another second, or null while it stands still.
 * @type {(timed: Timed) => number | null}
 */
export const untilNextSecond = (timed) =>
  timed.game.clock?.isRunning ? timeLeft(timed, timed.game.actor) % SECOND_MS || SECOND_MS : null;
