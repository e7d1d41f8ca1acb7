/** @import { Review } from "../../core/bindings.js" */
/** @import { State } from "../../logic/state.js" */
import { rewound } from "../../core/game.js";
import { isOver } from "../../logic/game.js";
import { isPlaying, practiceOf } from "../../logic/mode.js";
import { newRound } from "../../logic/round.js";
import { activeRound, activeSettings, notify } from "../../logic/state.js";
import { practise } from "../practice/actions.js";
import { canPlayOn, shownMistake } from "./logic.js";

/** @type {(state: State) => State} */
export function openReview(state) {
  const { game } = activeRound(state);
  if (!isPlaying(state.mode) || !isOver(game)) return state;
  const findings = { values: [], mistakes: [], deciding: null };
  return {
    ...state,
    mode: { kind: "review", over: state.mode, shown: game, findings, done: false, steered: false },
  };
}

/**
 * Shows the reviewed round after `count` moves.
 * @type {(state: State, count: number) => State}
 */
export function stepReview(state, count) {
  if (state.mode.kind !== "review") return state;
  const shown = rewound(activeRound(state).game, Math.max(count, 0));
  return { ...state, mode: { ...state.mode, shown, steered: true } };
}

/**
 * Until the player steps, the board follows the deciding move.
 * @type {(state: State, findings: Review, done: boolean) => State}
 */
export function takeFindings(state, findings, done) {
  const { mode } = state;
  if (mode.kind !== "review") return state;
  const { game } = activeRound(state);
  const shown = mode.steered ? mode.shown : rewound(game, (findings.deciding ?? game.moves.length) + 1);
  return { ...state, mode: { ...mode, shown, findings, done } };
}

/**
 * At a mistake, the player takes the place of the side that made it, just before it.
 * @type {(state: State) => State}
 */
export function playOn(state) {
  const { mode } = state;
  if (mode.kind !== "review" || !canPlayOn(mode)) return state;
  const reviewed = activeRound(state);
  const mistake = shownMistake(mode);
  const start = mistake ? rewound(reviewed.game, mistake.index) : mode.shown;
  const mark = mistake ? start.turn : reviewed.mark;
  const hasChangedSides = reviewed.opponent.kind === "computer" && mark !== reviewed.mark;
  const practice = practiceOf(newRound(start, mark, reviewed.opponent), { ...activeSettings(state), mark });
  return practise(hasChangedSides ? notify(state, { kind: "sideChanged", mark }) : state, practice);
}
