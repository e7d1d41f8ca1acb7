/** Reasoning about the core's explanations: what follows from one, and which of two says more. */

/** @import { Explanation, Value } from "../../core/bindings.js" */

/** @type {Record<Value, Value>} */
const REVERSED = { win: "lose", lose: "win", draw: "draw", unknown: "unknown" };

/** More plies than any game has. */
const LONGEST_GAME = 1000;

/**
 * The same line, seen from so many plies further along it.
 * @type {(explanation: Explanation, steps: number, variation: number[]) => Explanation}
 */
function shifted({ value, plies, exact, estimate }, steps, variation) {
  const isSameSide = steps % 2 === 0;
  return {
    value: isSameSide ? value : REVERSED[value],
    plies: plies === null ? null : plies - steps,
    exact,
    estimate: isSameSide || estimate === null ? estimate : 1 - estimate,
    variation,
  };
}

/** @type {(explanation: Explanation, steps: number) => Explanation} */
export const afterSteps = (explanation, steps) =>
  shifted(explanation, steps, explanation.variation.slice(steps));

/**
 * Explains a move by the position that it leads to.
 * @type {(cell: number, after: Explanation) => Explanation}
 */
export const ofMoveTo = (cell, after) => shifted(after, -1, [cell, ...after.variation]);

/** @type {(explanation: Explanation) => boolean} */
export const isProven = ({ value }) => value !== "unknown";

/** @type {(explanation: Explanation) => boolean} */
export const isFinal = ({ value, exact }) => exact || value === "draw";

/** @type {(explanation: Explanation) => number} */
function vagueness(explanation) {
  if (isFinal(explanation)) return 0;
  return explanation.plies ?? LONGEST_GAME;
}

/**
 * Of several for one position, a proof before an estimate, and a tight bound before a loose one.
 * Among equals it is the first.
 * @type {(explanations: (Explanation | null | undefined)[]) => Explanation | undefined}
 */
export const sharpest = (explanations) =>
  explanations.filter((explanation) => !!explanation).sort((a, b) => vagueness(a) - vagueness(b))[0];

/**
 * Orders moves: quick wins, slow wins, then by their chances, slow losses, and quick losses.
 * @type {(explanation: Explanation) => number}
 */
export function worth({ value, plies, estimate }) {
  const quickness = LONGEST_GAME - (plies ?? 0);
  return { win: quickness, unknown: estimate ?? 0.5, draw: 0.5, lose: -quickness }[value];
}

/**
 * The winner's own moves in a line of so many plies.
 * @type {(plies: number) => number}
 */
export const winnersMoves = (plies) => Math.ceil(plies / 2);
