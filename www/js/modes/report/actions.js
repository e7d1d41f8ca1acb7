/** @import { OpenRun, State } from "../../logic/state.js" */
import { gameAt } from "../../core/game.js";
import { MARKS } from "../../logic/game.js";
import { isPlaying, playingOf } from "../../logic/mode.js";

/** @type {(state: State, closed: Omit<OpenRun, "round">) => State} */
export function openReport(state, { settings, run }) {
  const rounds = run.map((round) => {
    const game = gameAt(round.position);
    // Version 5 did not keep the player's mark, but unless it was drawn its result tells.
    const marks = MARKS.filter((mark) => game.results[mark] === round.result);
    return { ...round, game, mark: round.mark ?? ((marks.length === 1 && marks[0]) || settings.mark) };
  });
  return { ...state, mode: { kind: "report", over: playingOf(state.mode), settings, rounds } };
}

/** @type {(state: State) => State} */
export function reopenReport(state) {
  const { mode, closed } = state;
  return closed.report && isPlaying(mode) ? { ...state, mode: { ...closed.report, over: mode } } : state;
}
