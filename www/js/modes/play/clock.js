/** Runs the clock of the run's round. Practice and games by link have none. */

/** @import { Mode } from "../../logic/mode.js" */
/** @import { Thinking } from "../../logic/clock.js" */
/** @import { State } from "../../logic/state.js" */
import { afterLap, charged, isOutOfTime, untilNextSecond } from "../../logic/clock.js";
import { isPlaying, PLAY, viewOf } from "../../logic/mode.js";
import { isComputersTurn } from "../../logic/round.js";
import { notify } from "../../logic/state.js";
import { advanceRun } from "./actions.js";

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
export function runClock(state, lap) {
  if (!isRunning(state)) return state;
  const round = afterLap(state.round, lap);
  if (isComputersTurn(round) || !isOutOfTime(round)) return { ...state, round };
  const ended = { ...advanceRun(state, charged(round)), mode: withoutAids(state.mode) };
  return viewOf(state.mode).kind === "play" ? ended : notify(ended, { kind: "timeRanOut" });
}

/**
 * Counts the time for which the page was not loaded. A system clock that was set back gives none back.
 * @type {(state: State, now: number) => State}
 */
export const resumeClock = (state, now) =>
  runClock(state, { ms: Math.max(now - (state.round.thinking?.at ?? now), 0), at: now });

/** @type {(state: State) => number | null} */
export const untilNextTick = (state) => (isRunning(state) ? untilNextSecond(state.round) : null);
