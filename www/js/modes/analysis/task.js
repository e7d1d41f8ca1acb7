/**
 * The long work that a player can ask for: thinking until a position is proven, and writing a proof down as a
 * certificate. It has a worker of its own, so it goes on while the player looks at other positions.
 */

/** @import { ProofAnswer } from "../../core/proofs.js" */
/** @import { Question } from "../../core/questions.js" */
/** @import { AnalysisMode, LongTask } from "../../logic/mode.js" */
/** @import { State } from "../../logic/state.js" */
import { withBestMoves } from "../../core/coach.js";
import { isOver, isThreeByThree } from "../../logic/game.js";
import { shownIn } from "../../logic/mode.js";
import { analysisIn, knownIn } from "./logic.js";

/** An hour is the most that the core allows a search. A certificate is all in memory, and grows as long as it runs. */
const LONGEST_MS = { proof: 3_600_000, certificate: 600_000 };

/**
 * Whether the board offers long work at all. The review of a 3×3 round is kept plain.
 * @type {(analysis: AnalysisMode) => boolean}
 */
export function offersTasks(analysis) {
  const shown = shownIn(analysis);
  return shown.isJudged && !(isThreeByThree(shown) && analysis.player.mark !== null);
}

/**
 * The work that suits the position on the board, once a first search has said whether it is proven.
 * @type {(analysis: AnalysisMode) => LongTask["kind"] | null}
 */
export function nextTask(analysis) {
  const { verdict } = knownIn(analysis);
  if (!verdict || isOver(shownIn(analysis))) return null;
  return verdict.value === "unknown" ? "proof" : "certificate";
}

/** @type {(analysis: AnalysisMode) => LongTask | null} */
export const runningTask = ({ task }) => (task?.outcome ? null : task);

/**
 * Stops the work in hand, or else starts the next.
 * @type {(analysis: AnalysisMode) => AnalysisMode}
 */
export function toggleTask(analysis) {
  const kind = runningTask(analysis) ? null : nextTask(analysis);
  return {
    ...analysis,
    task: kind && { kind, game: shownIn(analysis), seconds: 0, share: null, outcome: null },
  };
}

/** @type {(state: State) => Question | null} */
export function taskQuestion(state) {
  const analysis = analysisIn(state);
  const task = analysis && runningTask(analysis);
  return (
    task && {
      kind: task.kind,
      position: task.game.position,
      timeMs: LONGEST_MS[task.kind],
      isStoppable: true,
    }
  );
}

/**
 * What the long search has found joins all else that is known.
 * @type {(analysis: AnalysisMode, answer: ProofAnswer) => AnalysisMode}
 */
export function takeTaskAnswer(analysis, answer) {
  const task = runningTask(analysis);
  if (!task) return analysis;
  if ("progress" in answer) {
    const { progress } = answer;
    // A certificate's value is proven anew before any of it is done, and a bar that stood still would look stuck.
    const share = ("done" in progress && progress.done) || null;
    return { ...analysis, task: { ...task, seconds: Math.floor(progress.ms / 1000), share } };
  }
  if (!("best" in answer)) return { ...analysis, task: { ...task, outcome: answer } };
  return {
    ...analysis,
    knowledge: withBestMoves(analysis.knowledge, task.game.position, answer.best),
    task: { ...task, outcome: { verdict: answer.best.verdict } },
  };
}
