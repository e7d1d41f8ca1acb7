/** `Why?` on a draw. A draw has two halves, since each side stops the other, and the board shows one at a time. */

/** @import { Mark } from "../../core/bindings.js" */
/** @import { PairingAhead, Pairings } from "../../core/pairings.js" */
/** @import { AnalysisMode, Walk } from "../../logic/mode.js" */
import { afterMove } from "../../core/game.js";
import { afterReply } from "../../core/pairings.js";
import { other } from "../../logic/game.js";
import { pairingOf } from "./logic.js";
import { showWalk } from "./stepping.js";

/**
 * Puts on the board the pairing that stops a side, or without one the example of a drawn game.
 * @type {(analysis: AnalysisMode, walk: Walk, attacker: Mark, pairings: Pairings) => AnalysisMode}
 */
function showHalf(analysis, walk, attacker, pairings) {
  const line = pairings[attacker]?.moves ?? null;
  return showWalk(analysis, { ...walk, line, reason: { attacker, pairings } }, line ?? walk.asked);
}

/** @type {(analysis: AnalysisMode, pairings: Pairings) => AnalysisMode} */
export function takePairings(analysis, pairings) {
  const { walk } = analysis;
  return walk?.reason ? showHalf(analysis, walk, walk.reason.attacker, pairings) : analysis;
}

/**
 * The side that the other half is about. There is no other half to show where neither has a pairing.
 * @type {(analysis: AnalysisMode) => Mark | null}
 */
export function otherHalf({ walk }) {
  const { attacker, pairings } = walk?.reason ?? {};
  return attacker && (pairings?.X || pairings?.O) ? other(attacker) : null;
}

/** @type {(analysis: AnalysisMode) => AnalysisMode} */
export function showOtherHalf(analysis) {
  const [{ walk }, attacker] = [analysis, otherHalf(analysis)];
  return walk?.reason?.pairings && attacker
    ? showHalf(analysis, walk, attacker, walk.reason.pairings)
    : analysis;
}

/**
 * The walk's pairing, once the board has reached it.
 * @type {(walk: Walk) => PairingAhead | null}
 */
export function pairingOnBoard(walk) {
  const pairing = pairingOf(walk);
  return pairing && walk.shown.moves.length >= pairing.moves.length ? pairing : null;
}

/**
 * Plays the player's try at beating the pairing, and its answer. Like the coach's line, they stay out of the tree.
 * @type {(analysis: AnalysisMode, walk: Walk, pairing: PairingAhead, cell: number) => AnalysisMode}
 */
export function tryAgainst(analysis, walk, pairing, cell) {
  const { moves } = afterReply(afterMove(walk.shown, cell), pairing);
  return showWalk(analysis, { ...walk, line: moves }, moves);
}
