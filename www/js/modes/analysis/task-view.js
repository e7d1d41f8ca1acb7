/** The button that starts and stops long work, its progress, and how it ended. */

/** @import { AnalysisMode, LongTask } from "../../logic/mode.js" */
/** @import { Texts } from "../../texts/en.js" */
import { setAttributes } from "../../dom/elements.js";
import { byId, enable, onClicks, setText, show } from "../../dom/ids.js";
import { shownIn } from "../../logic/mode.js";
import { sentences } from "../../texts/phrases.js";
import { verdictText } from "./position-words.js";
import { nextTask, offersTasks, runningTask } from "./task.js";

/** @type {(task: LongTask, texts: Texts) => string} */
function taskText({ kind, game, outcome }, texts) {
  const { proofs } = texts;
  if (!outcome) return proofs.working[kind];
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

/** @type {(toggle: () => void) => (analysis: AnalysisMode, texts: Texts) => void} */
export function createTaskPanel(toggle) {
  onClicks({ "toggle-task": toggle });
  return (analysis, texts) => {
    const [running, next] = [runningTask(analysis), nextTask(analysis)];
    show("task", offersTasks(analysis));
    // It is one button, so that the keyboard's focus stays on it when the work starts and ends.
    setText("toggle-task", running ? texts.labels.stop : texts.proofs.start[next ?? "proof"]);
    enable("toggle-task", running !== null || next !== null);
    setText("task-note", taskNote(analysis, texts));
    show("task-running", running !== null);
    if (!running) return;
    const { share, seconds } = running;
    setAttributes(byId("task-progress"), { value: share });
    setText("task-time", texts.proofs.timeSoFar(Math.floor(seconds / 60), seconds % 60));
  };
}
