/** The buttons that start and stop long work, its progress, and how it ended. */

/** @import { AnalysisMode, LongTask } from "../../logic/mode.js" */
/** @import { Texts } from "../../texts/en.js" */
import { setAttributes } from "../../dom/elements.js";
import { download } from "../../dom/files.js";
import { byId, enable, onClicks, setText, show } from "../../dom/ids.js";
import { shownIn } from "../../logic/mode.js";
import { sentences } from "../../texts/phrases.js";
import { verdictText } from "./position-words.js";
import { canStart, offersTasks, runningTask } from "./task.js";

const KINDS = /** @type {const} */ (["search", "certificate"]);

/** @type {(task: LongTask, texts: Texts) => string} */
function taskText({ kind, game, outcome }, texts) {
  const { proofs } = texts;
  if (!outcome) return proofs.working[kind];
  if ("certificate" in outcome) return proofs.downloaded;
  if ("fault" in outcome) return sentences(proofs.noFile, proofs.faults[outcome.fault]);
  const { verdict } = outcome;
  return verdict.value === "unknown"
    ? proofs.gaveUp
    : sentences(proofs.isSure, verdictText(game, verdict, texts));
}

/**
 * Says which position the work is about, if the board has left it.
 * @type {(analysis: AnalysisMode, texts: Texts) => string}
 */
export function taskNote(analysis, texts) {
  const { task } = analysis;
  if (!task) return "";
  const isElsewhere = task.game.position !== shownIn(analysis).position;
  return sentences(isElsewhere && texts.proofs.about(task.game.moves.length), taskText(task, texts));
}

/**
 * Hands each certificate to the browser once, when it is ready.
 * @type {() => (task: LongTask | null) => void}
 */
function createDelivery() {
  const delivered = new WeakSet();
  return (task) => {
    if (!task?.outcome || !("certificate" in task.outcome) || delivered.has(task)) return;
    delivered.add(task);
    download(`proof-${task.game.board}.txt`, "text/plain", task.outcome.certificate.text);
  };
}

/** @type {(toggle: (kind: LongTask["kind"]) => void) => (analysis: AnalysisMode, texts: Texts) => void} */
export function createTaskPanel(toggle) {
  for (const kind of KINDS) onClicks({ [`toggle-${kind}`]: () => toggle(kind) });
  const deliver = createDelivery();
  return (analysis, texts) => {
    deliver(analysis.task);
    const running = runningTask(analysis);
    show("task", offersTasks(analysis));
    for (const kind of KINDS) {
      // The same button stops the work, so that the keyboard's focus stays on it.
      const isRunning = running?.kind === kind;
      setText(`toggle-${kind}`, isRunning ? texts.labels.stop : texts.proofs.start[kind]);
      enable(`toggle-${kind}`, isRunning || canStart(analysis, kind));
    }
    setText("task-note", taskNote(analysis, texts));
    show("task-running", running !== null);
    if (!running) return;
    const { share, seconds } = running;
    setAttributes(byId("task-progress"), { value: share });
    setText("task-time", texts.proofs.timeSoFar(Math.floor(seconds / 60), seconds % 60));
  };
}
