/** The player's questions: "why?", "why is that better?" and "what if I play here?". */

/** @import { Game } from "../../core/game.js" */
/** @import { AnalysisMode, Walk } from "../../logic/mode.js" */
/** @import { Moves } from "../../logic/moves.js" */
import { rewound } from "../../core/game.js";
import { ROOT } from "../../core/tree.js";
import { isOver, press } from "../../logic/game.js";
import { gameNodes } from "../../logic/lines.js";
import { shownIn } from "../../logic/mode.js";
import { startsWith } from "../../logic/moves.js";
import { pairingOnBoard, tryAgainst } from "./drawn.js";
import { isAtEndOfEntry, keepLine, playMove } from "./editing.js";
import { betterMove } from "./findings.js";
import { canAskWhy, isSeeking, lineOf } from "./logic.js";
import { goTo, showWalk, stepBy, takeOver } from "./stepping.js";

/**
 * Draws the line that follows `asked`, numbered from the position after `from` moves.
 * @type {(analysis: AnalysisMode, asked: Moves, from: number, reason?: Walk["reason"]) => AnalysisMode}
 */
export const startWalk = (analysis, asked, from, reason = null) =>
  showWalk(analysis, { from, asked, line: null, whatIf: null, reason }, asked);

/** @type {(analysis: AnalysisMode) => AnalysisMode} */
export const endWalk = (analysis) => (analysis.walk ? goTo(analysis, analysis.node) : analysis);

/**
 * If the review is still looking for the deciding move, the line waits for it. In a walk, the rest of the line is
 * drawn again from what is known by now. Of a draw, a player first wants to know why they cannot win themselves.
 * @type {(analysis: AnalysisMode) => AnalysisMode}
 */
export function askWhy(analysis) {
  const { walk, review, player } = analysis;
  const { moves, first } = shownIn(analysis);
  if (!canAskWhy(analysis)) return analysis;
  if (isSeeking(analysis)) return { ...analysis, review: { ...review, leadsTo: "why" } };
  const reason = { attacker: walk?.reason?.attacker ?? player.mark ?? first, pairings: null };
  const start = { from: moves.length, whatIf: null, ...walk };
  return showWalk(analysis, { ...start, asked: moves, line: null, reason }, moves);
}

/** @type {(analysis: AnalysisMode) => AnalysisMode} */
export function showBetter(analysis) {
  const [better, before] = [betterMove(analysis), shownIn(analysis).moves.slice(0, -1)];
  return better === null ? analysis : startWalk(analysis, [...before, better], before.length);
}

/**
 * Plays a legal cell for the side to move. In a walk, a cell that is off its line is a what-if, unless it meets a pairing.
 * @type {(analysis: AnalysisMode, cell: number) => AnalysisMode}
 */
export function tryMove(analysis, cell) {
  const { walk } = analysis;
  if (!walk) return playMove(analysis, cell);
  const pairing = pairingOnBoard(walk);
  if (pairing) return tryAgainst(analysis, walk, pairing, cell);
  const [asked, line] = [[...walk.shown.moves, cell], lineOf(analysis, walk)];
  if (startsWith(line, asked)) return stepBy(analysis, 1);
  const whatIf = { index: walk.shown.moves.length, walk: { ...walk, line } };
  return showWalk(keepLine(analysis, asked), { ...walk, asked, line: null, whatIf, reason: null }, asked);
}

/**
 * Whether the board asks for a move in place of the last one. Every press then plays for the side that erred, as the
 * ghost of the better move does. An entry goes on from its end, whatever the review says of its last move.
 * @type {(analysis: AnalysisMode) => boolean}
 */
export const asksForBetter = (analysis) =>
  !analysis.tool &&
  betterMove(analysis) !== null &&
  !(isAtEndOfEntry(analysis) && !isOver(shownIn(analysis)));

/**
 * The position in which a press on the board is played.
 * @type {(analysis: AnalysisMode) => Game}
 */
export function pressedIn(analysis) {
  const shown = shownIn(analysis);
  return asksForBetter(analysis) ? rewound(shown, shown.moves.length - 1) : shown;
}

/**
 * @param {AnalysisMode} analysis
 * @param {number} cell
 * @param {boolean} [unsure] It was a touch on a small cell, which must be repeated to count.
 * @returns {AnalysisMode}
 */
export function pressCell(analysis, cell, unsure = false) {
  const isInstead = asksForBetter(analysis);
  if (isInstead && cell === betterMove(analysis)) return showBetter(analysis);
  const pressed = shownIn(analysis).cells[cell]
    ? { preview: null }
    : press(pressedIn(analysis), cell, { ...analysis, unsure });
  if (pressed !== "plays")
    return { ...(pressed.preview === null ? analysis : takeOver(analysis)), ...pressed };
  if (!isInstead) return tryMove(analysis, cell);
  return playMove(
    goTo(analysis, gameNodes(analysis.study.tree, analysis.node)[pressedIn(analysis).moves.length] ?? ROOT),
    cell,
  );
}
