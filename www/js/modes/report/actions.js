/** @import { OpenRun, State } from "../../logic/state.js" */
import { gameAt } from "../../core/game.js";
import { isPlaying, playingOf } from "../../logic/mode.js";

/** @type {(state: State, closed: OpenRun) => State} */
export function openReport(state, { settings, run }) {
  const rounds = run.map((round) => ({ ...round, game: gameAt(round.position) }));
  return { ...state, mode: { kind: "report", over: playingOf(state.mode), settings, rounds } };
}

/** @type {(state: State) => State} */
export function reopenReport(state) {
  const { mode, closed } = state;
  return closed.report && isPlaying(mode) ? { ...state, mode: { ...closed.report, over: mode } } : state;
}
