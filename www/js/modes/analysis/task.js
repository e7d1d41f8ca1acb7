/**
 * The long work that a player can ask for: thinking on about a position, and writing a proof down as a
 * certificate. It has a worker of its own, so it goes on while the player looks at other positions.
 */

/** @import { Game } from "../../core/game.js" */
/** @import { ProofAnswer } from "../../core/proofs.js" */
/** @import { Question } from "../../core/questions.js" */
/** @import { AnalysisMode, LongTask } from "../../logic/mode.js" */
/** @import { State } from "../../logic/state.js" */
import { isOver, isThreeByThree } from "../../logic/game.js";
import { shownIn } from "../../logic/mode.js";
import { analysisIn, knownIn } from "./logic.js";
import { keepSearch } from "./searches.js";

/** A certificate is all in memory, and grows as long as it runs. */
const LONGEST_CERTIFICATE_MS = 600_000;
/** Twice the last of the passes that every position gets. */
const FIRST_PASS_MS = 5000;

/**
 * Whether the board offers long work at all. The review of a 3×3 round is kept plain.
 * @type {(analysis: AnalysisMode) => boolean}
 */
export function offersTasks(analysis) {
  const shown = shownIn(analysis);
  return shown.isJudged && !(isThreeByThree(shown) && analysis.player.mark !== null);
}

/**
 * Whether the position on the board has a use for some work. That shows once a first search is in.
 * @type {(analysis: AnalysisMode, kind: LongTask["kind"]) => boolean}
 */
export function canStart(analysis, kind) {
  const { verdict, isSettled } = knownIn(analysis);
  if (!verdict || isOver(shownIn(analysis))) return false;
  return kind === "search" ? !isSettled : verdict.value !== "unknown";
}

/** @type {(analysis: AnalysisMode) => LongTask | null} */
export const runningTask = ({ task }) => (task?.outcome ? null : task);

const JUST_BEGUN = { seconds: 0, share: null, outcome: null };

/**
 * Its first pass is longer than any that the position has had. Of a proven position, it seeks the quickest win.
 * @type {(analysis: AnalysisMode, game: Game) => AnalysisMode}
 */
export function startSearch(analysis, game) {
  const passMs = 2 * (analysis.searches.get(game.position)?.passMs ?? FIRST_PASS_MS / 2);
  const until = (knownIn(analysis, game).verdict?.value ?? "unknown") === "unknown" ? "proven" : "settled";
  return { ...analysis, task: { kind: "search", game, passMs, until, passes: 0, ...JUST_BEGUN } };
}

/**
 * Stops that work if it is in hand, or else starts it in place of any other.
 * @type {(analysis: AnalysisMode, kind: LongTask["kind"]) => AnalysisMode}
 */
export function toggleTask(analysis, kind) {
  if (runningTask(analysis)?.kind === kind) return { ...analysis, task: null };
  if (!canStart(analysis, kind)) return analysis;
  const game = shownIn(analysis);
  return kind === "search"
    ? startSearch(analysis, game)
    : { ...analysis, task: { kind, game, ...JUST_BEGUN } };
}

/** @type {(state: State) => Question | null} */
export function taskQuestion(state) {
  const analysis = analysisIn(state);
  const task = analysis && runningTask(analysis);
  if (!task) return null;
  const asked = /** @type {const} */ ({ position: task.game.position, isStoppable: true });
  return task.kind === "search"
    ? { kind: task.kind, passMs: task.passMs, until: task.until, ...asked }
    : { kind: task.kind, timeMs: LONGEST_CERTIFICATE_MS, ...asked };
}

/** @param {number} ms */
const wholeSeconds = (ms) => Math.floor(ms / 1000);

/** @typedef {ProofAnswer & { more?: boolean }} TaskAnswer */

/** @type {(analysis: AnalysisMode, task: LongTask, answer: TaskAnswer) => LongTask} */
function advanced(analysis, task, answer) {
  if (answer.kind === "search") {
    const { verdict } = knownIn(analysis, task.game);
    const outcome = answer.more || !verdict ? null : { verdict };
    return { ...task, seconds: wholeSeconds(answer.ms), outcome };
  }
  if (!("progress" in answer)) return { ...task, outcome: answer };
  // A certificate's value is proven anew before any of it is done, and a bar that stood still would look stuck.
  const { done, ms } = answer.progress;
  return { ...task, seconds: wholeSeconds(ms), share: done || null };
}

/**
 * Each pass of a search is kept as it comes in, so a stop loses only the one in hand.
 * @type {(state: State, answer: TaskAnswer) => State}
 */
export function takeTaskAnswer(state, answer) {
  const { mode } = state;
  const task = mode.kind === "analysis" && runningTask(mode);
  if (!task || task.kind !== answer.kind) return state;
  const pass = answer.kind === "search" && answer.latest;
  if (pass && task.kind === "search" && pass.passes > task.passes) {
    const { passes, ...found } = pass;
    const counted = { ...mode, task: { ...task, passes } };
    return takeTaskAnswer(keepSearch(state, counted, { position: task.game.position, ...found }), answer);
  }
  return { ...state, mode: { ...mode, task: advanced(mode, task, answer) } };
}
