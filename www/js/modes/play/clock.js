/** Runs the clock of the run's round. Practice and games by link have none. */

/** @import { Mode } from "../../logic/mode.js" */
/** @import { Thinking } from "../../logic/round.js" */
/** @import { State } from "../../logic/state.js" */
import { afterTime } from "../../core/game.js";
import { isPlaying, PLAY } from "../../logic/mode.js";
import { isComputersTurn, timeLeft } from "../../logic/round.js";
import { advanceRun } from "./actions.js";

const SECOND_MS = 1000;

/**
 * The clock runs whatever view is open. While a name is asked for it waits, since a fallen flag would change the
 * score that is being entered.
 * @type {(state: State) => boolean}
 */
const isRunning = ({ round, mode }) => Boolean(round.game.clock?.isRunning) && mode.kind !== "closing";

/**
 * The same modes, with no hint or question left on the run's round beneath them.
 * @type {(mode: Mode) => Mode}
 */
function withoutAids(mode) {
  if (isPlaying(mode)) return mode.kind === "play" ? PLAY : mode;
  return /** @type {Mode} */ ({ ...mode, over: withoutAids(mode.over) });
}

/**
 * Adds time to the present turn, and ends the round if a person has none left. The computer's time is only shown:
 * it is charged for its thinking alone, so a slow download or a sleeping tab cannot make it lose.
 * @type {(state: State, lap: Thinking) => State}
 */
export function runClock(state, { ms, at }) {
  if (!isRunning(state)) return state;
  const thinking = { ms: (state.round.thinking?.ms ?? 0) + ms, at };
  const round = { ...state.round, thinking };
  const hasFallen = !isComputersTurn(round) && timeLeft(round, round.game.actor) === 0;
  if (!hasFallen) return { ...state, round };
  const ended = advanceRun(state, afterTime(round.game, thinking.ms));
  return { ...ended, mode: withoutAids(state.mode) };
}

/**
 * Counts the time for which the page was not loaded. A system clock that was set back gives none back.
 * @type {(state: State, now: number) => State}
 */
export const resumeClock = (state, now) =>
  runClock(state, { ms: Math.max(now - (state.round.thinking?.at ?? now), 0), at: now });

/**
 * How long until the clock next shows another second, or null while it stands still.
 * @type {(state: State) => number | null}
 */
export function untilNextTick(state) {
  const { round } = state;
  return isRunning(state) ? timeLeft(round, round.game.actor) % SECOND_MS || SECOND_MS : null;
}
