/** The answers to the questions that may take minutes. Their reports also show that the worker lives. */

/** @import { BestMoves, Certificate, CertificateFault, CertifyProgress, TicTacToe, Until } from "./bindings.js" */
import { certify, thinkOn } from "./bindings.js";
import { BEST_MOVES } from "./coach.js";

/**
 * One that `isStoppable` has no limit, or one that nobody is meant to wait for.
 * @typedef {{ position: string, timeMs?: number, isStoppable?: true }} LongQuestion
 * @typedef {LongQuestion & { kind: "search", passMs: number, until: Until }} SearchQuestion
 * @typedef {SearchQuestion | LongQuestion & { kind: "certificate" }} ProofQuestion
 */

/**
 * The latest pass of a search, and how many there have been.
 * @typedef {{ best: BestMoves, passMs: number, passes: number }} Pass
 */

/**
 * An error does not survive the trip from a worker with its fields, so a refusal travels as data.
 * @typedef {{ kind: "search", ms: number, latest: Pass | null }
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

/**
 * Every report has the latest pass, since the page may skip any but the last.
 * @type {(game: TicTacToe, question: SearchQuestion, tell: Tell) => void}
 */
export function searchOn(game, { kind, passMs, until, timeMs }, tell) {
  /** @type {{ ms: number, latest: Pass | null }} */
  const soFar = { ms: 0, latest: null };
  /** @param {Partial<typeof soFar>} news */
  const report = (news) => tell({ kind, ...Object.assign(soFar, news), more: true });
  thinkOn(
    game,
    { count: BEST_MOVES, passMs, until, timeMs },
    (best, passMs) => report({ latest: { best, passMs, passes: (soFar.latest?.passes ?? 0) + 1 } }),
    thinned(({ ms }) => report({ ms })),
  );
  tell({ kind, ...soFar });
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
