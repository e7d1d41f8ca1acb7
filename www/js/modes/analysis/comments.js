/** What the review says of the game's moves, in the light of what later searches have found. */

/** @import { Explanation, Mistake, Remark } from "../../core/bindings.js" */
/** @import { AnalysisMode } from "../../logic/mode.js" */
import { moverAt } from "../../logic/game.js";
import { isProven } from "./explanations.js";
import { knowledgeAt } from "./knowledge.js";

/** @type {(analysis: AnalysisMode, index: number) => { mistake?: Mistake, remark?: Remark }} */
export const commentOn = ({ findings }, index) => ({
  mistake: findings.mistakes.find((mistake) => mistake.index === index),
  remark: findings.remarks.find((remark) => remark.index === index),
});

/** @param {Remark["kind"]} kind */
export const isPraise = (kind) => kind !== "slowWin" && kind !== "missedWin";

/**
 * Whether a person made the move, as far as is known.
 * @type {(analysis: AnalysisMode, index: number) => boolean}
 */
export const isPersonsMove = ({ game, mark, settings }, index) =>
  mark === null || settings.opponent.kind === "person" || moverAt(game, index) === mark;

/**
 * The line to play in place of a move. One that held only as far as the review saw gives way to a proof, and
 * is withdrawn if it has been refuted since.
 * @type {(analysis: AnalysisMode, index: number) => Explanation | null}
 */
export function adviceAt(analysis, index) {
  const { mistake, remark } = commentOn(analysis, index);
  const advice = analysis.findings.explanations[index];
  if (!advice || !(mistake || (remark && !isPraise(remark.kind)))) return null;
  if (isProven(advice)) return advice;

  const before = analysis.game.moves.slice(0, index);
  const { verdict } = knowledgeAt(analysis, before);
  if (verdict && isProven(verdict)) return verdict.value === "lose" ? null : verdict;
  const after = knowledgeAt(analysis, [...before, ...advice.variation.slice(0, 1)]);
  return after.verdict?.value === "win" ? null : advice;
}

/**
 * Whether the review proved that a move loses, but not that the position before it was lost.
 * @type {(analysis: AnalysisMode, index: number) => boolean}
 */
export const losesOpenGame = ({ findings: { explanations } }, index) =>
  explanations[index]?.value === "unknown" && explanations[index + 1]?.value === "win";

/**
 * The index of the move to show first: the deciding one. If a whole review finds none, it is the loser's
 * first move after which they were lost for good.
 * @type {(analysis: AnalysisMode) => number | null}
 */
export function turningPoint({ findings: { deciding, values }, review }) {
  if (deciding !== null || review !== "done") return deciding;
  const lastOpen = values.findLastIndex((value) => value === "unknown" || value === "draw");
  const firstWon = values.indexOf("win", Math.max(lastOpen, 1));
  return firstWon < 0 ? null : firstWon - 1;
}
