/** The answers to the questions that may take minutes. They report once a second, which also shows that they live. */

/** @import { TicTacToe } from "./bindings.js" */
/** @import { Tell } from "./questions.js" */
import { thinkUntilProven } from "./bindings.js";

/** The most that the core allows any search. */
const LONGEST_PROOF_MS = 3_600_000;

/** @type {(game: TicTacToe, limits: { timeMs?: number }, tell: Tell) => void} */
export function prove(game, { timeMs = LONGEST_PROOF_MS }, tell) {
  let told = 0;
  const best = thinkUntilProven(game, { timeMs }, ({ ms }) => {
    const seconds = Math.floor(ms / 1000);
    if (seconds > told) tell({ kind: "working", seconds, share: null, more: true });
    told = seconds;
  });
  tell({ kind: "proof", best });
}
