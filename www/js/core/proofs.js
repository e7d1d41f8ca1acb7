/** The answers to the questions that may take minutes. Their reports also show that the worker lives. */

/** @import { BestMoves, Certificate, CertificateFault, CertifyProgress, TicTacToe } from "./bindings.js" */
import { certify, thinkUntilProven } from "./bindings.js";

/**
 * One that `isStoppable` has a limit that nobody is meant to wait for.
 * @typedef {{ position: string, timeMs?: number, isStoppable?: true } & ({ kind: "proof" } | { kind: "certificate" })} ProofQuestion
 */

/**
 * An error does not survive the trip from a worker with its fields, so a refusal travels as data.
 * @typedef {{ kind: "proof" } & ({ progress: { ms: number } } | { best: BestMoves })
 *   | { kind: "certificate" } & (
 *     | { progress: CertifyProgress }
 *     | { certificate: Certificate }
 *     | { fault: CertificateFault, message: string }
 *   )} ProofAnswer
 */

/** @typedef {(answer: ProofAnswer & { more?: boolean }) => void} Tell */

const REPORT_MS = 500;

/**
 * Passes on only a few of the core's reports, since the page is drawn again for each.
 * @type {<Report extends { ms: number }>(hear: (report: Report) => void) => (report: Report) => void}
 */
function thinned(hear) {
  let due = 0;
  return (report) => {
    if (report.ms < due) return;
    due = report.ms + REPORT_MS;
    hear(report);
  };
}

/** @type {(game: TicTacToe, question: ProofQuestion, tell: Tell) => void} */
export function prove(game, { timeMs }, tell) {
  const report = thinned(({ ms }) => tell({ kind: "proof", progress: { ms }, more: true }));
  tell({ kind: "proof", best: thinkUntilProven(game, { timeMs }, report) });
}

/** @type {(game: TicTacToe, question: ProofQuestion, tell: Tell) => void} */
export function writeCertificate(game, { timeMs }, tell) {
  const kind = "certificate";
  const report = thinned((/** @type {CertifyProgress} */ progress) => tell({ kind, progress, more: true }));
  try {
    tell({ kind, certificate: certify(game, { timeMs }, report) });
  } catch (error) {
    if (!(error instanceof Error && "fault" in error)) throw error;
    tell({ kind, fault: /** @type {CertificateFault} */ (error.fault), message: error.message });
  }
}
