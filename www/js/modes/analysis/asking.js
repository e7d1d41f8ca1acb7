/** The player's questions: "why?", "why is that better?" and "what if I play here?". */

/** @import { AnalysisMode } from "../../logic/mode.js" */
/** @import { Moves } from "../../logic/moves.js" */
import { isOver } from "../../logic/game.js";
import { startsWith } from "../../logic/moves.js";
import { betterMove, canAskWhy, isSeeking, lineOf } from "./logic.js";
import { keepSideLine, playFreely, show, stepBy, takeOver } from "./stepping.js";

/**
 * Draws the line that follows `asked`, numbered from the position after `from` moves.
 * @type {(analysis: AnalysisMode, asked: Moves, from: number) => AnalysisMode}
 */
export const startWalk = (analysis, asked, from) =>
  show(analysis, asked, { from, asked, line: null, origin: analysis.shown.moves, whatIf: null });

/** @type {(analysis: AnalysisMode) => AnalysisMode} */
export const endWalk = (analysis) =>
  analysis.walk ? keepSideLine(analysis, analysis.walk.origin) : analysis;

/**
 * If the deciding move is still being sought, the line waits for it. In a walk, the rest of the line is drawn
 * anew, from what is known by now.
 * @type {(analysis: AnalysisMode) => AnalysisMode}
 */
export function askWhy(analysis) {
  const { walk, shown } = analysis;
  if (!canAskWhy(analysis)) return analysis;
  if (isSeeking(analysis)) return { ...analysis, wantsWhy: true };
  if (walk) return show(analysis, shown.moves, { ...walk, asked: shown.moves, line: null });
  return startWalk(analysis, shown.moves, shown.moves.length);
}

/** @type {(analysis: AnalysisMode) => AnalysisMode} */
export function showBetter(analysis) {
  const [better, before] = [betterMove(analysis), analysis.shown.moves.slice(0, -1)];
  return better === null ? analysis : startWalk(analysis, [...before, better], before.length);
}

/**
 * Plays an empty cell for the side to move. In a walk, one that is off its line is a what-if.
 * @type {(analysis: AnalysisMode, cell: number) => AnalysisMode}
 */
export function tryMove(analysis, cell) {
  const { shown, walk } = analysis;
  if (!walk) return playFreely(analysis, cell);
  const [asked, line] = [[...shown.moves, cell], lineOf(analysis, walk)];
  if (startsWith(line, asked)) return stepBy(analysis, 1);
  const whatIf = { index: shown.moves.length, walk: { ...walk, line } };
  return show(keepSideLine(analysis, asked), asked, { ...walk, asked, line: null, whatIf });
}

/**
 * The ghost of a better move is played in place of the last move, as its mark suggests.
 * @param {AnalysisMode} analysis
 * @param {number} cell
 * @param {boolean} [unsure] A touch on a small cell, which must be repeated to count.
 * @returns {AnalysisMode}
 */
export function pressCell(analysis, cell, unsure = false) {
  const { shown, preview } = analysis;
  if (cell === betterMove(analysis)) return showBetter(analysis);
  if (isOver(shown) || shown.cells[cell] !== null) return { ...analysis, preview: null };
  if (unsure && preview !== cell) return { ...takeOver(analysis), preview: cell };
  return tryMove(analysis, cell);
}
