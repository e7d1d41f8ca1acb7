/** `Play on from here`: from an analysis into practice. */

/** @import { Hint, Mark } from "../../core/bindings.js" */
/** @import { Game } from "../../core/game.js" */
/** @import { AnalysisMode } from "../../logic/mode.js" */
/** @import { State } from "../../logic/state.js" */
import { rewound } from "../../core/game.js";
import { isOver } from "../../logic/game.js";
import { isPlaying, PLAY, practiceOf } from "../../logic/mode.js";
import { lastOwnMove, newRound } from "../../logic/round.js";
import { closeUntil, notify, practiceIn } from "../../logic/state.js";
import { practise } from "../practice/actions.js";
import { adviceAt, commentOn } from "./comments.js";
import { betterMove } from "./logic.js";

/**
 * The review's advice, as the hints for the positions in which it has any.
 * @type {(analysis: AnalysisMode) => Record<string, Hint>}
 */
function hintsOf(analysis) {
  const { game } = analysis;
  const hints = game.moves.flatMap((_, index) => {
    const advice = adviceAt(analysis, index);
    if (!advice) return [];
    const {
      value,
      plies,
      exact,
      variation: [cell],
    } = advice;
    const { mistake } = commentOn(analysis, index);
    const proven = value === "draw" ? "holdsDraw" : plies === 1 ? "wins" : "forcesWin";
    const reason = mistake && mistake.better === cell ? mistake.reason : proven;
    return [[rewound(game, index).position, { cell, reason, value, plies, exact }]];
  });
  return Object.fromEntries(hints);
}

/**
 * Where a better move is shown, the player takes the place of the side that missed it. At the end of a game
 * they have their own last move again.
 * @type {(analysis: AnalysisMode) => { game: Game, mark: Mark }}
 */
function startOfPractice(analysis) {
  const { shown, settings } = analysis;
  if (betterMove(analysis) !== null) {
    const game = rewound(shown, shown.moves.length - 1);
    return { game, mark: game.turn };
  }
  const mark = analysis.mark ?? shown.turn;
  if (!isOver(shown)) return { game: shown, mark };
  return { game: rewound(shown, Math.max(lastOwnMove(newRound(shown, mark, settings.opponent)), 0)), mark };
}

/** @type {(state: State) => State} */
export function playOn(state) {
  const { mode } = state;
  if (mode.kind !== "analysis") return state;
  const { game, mark } = startOfPractice(mode);
  const { opponent } = mode.settings;
  const practice = practiceOf(newRound(game, mark, opponent), { ...mode.settings, mark });
  const hasChangedSides = opponent.kind === "computer" && mode.mark !== null && mark !== mode.mark;
  const closed = closeUntil(state, isPlaying);
  const left = hasChangedSides ? notify(closed, { kind: "sideChanged", mark }) : closed;
  const returnsToReport = mode.over.kind === "report" || Boolean(practiceIn(state)?.returnsToReport);
  const returnsToRecord = mode.record ? { ...mode, over: PLAY } : practiceIn(state)?.returnsToRecord;
  return practise(left, { ...practice, hints: hintsOf(mode), returnsToReport, returnsToRecord });
}
