/** `Study tools`: a section that stays folded until it is wanted, and the bar of its tools under the board. */

/** @import { AnalysisMode } from "../../../logic/mode.js" */
/** @import { Bind } from "../../../logic/state.js" */
/** @import { Texts } from "../../../texts/en.js" */
import { onChange } from "../../../dom/elements.js";
import { byId, find, onClicks, show } from "../../../dom/ids.js";
import { numberForm } from "../../../dom/number-form.js";
import { createSizeFields } from "../../size-fields.js";
import { changeBoard, inAnalysis } from "../actions.js";
import { endWalk } from "../asking.js";
import { gameIn } from "../logic.js";
import { createNoteFields } from "./fields.js";
import { transformBoard } from "./setting-up.js";
import { createToolBar } from "./tool-bar.js";

/** @type {(bind: Bind) => (analysis: AnalysisMode, texts: Texts) => void} */
function createNewBoardForm(bind) {
  const fields = createSizeFields("new-");
  const form = numberForm("new-board", (read) => {
    const board = fields.read(read);
    if (!board) return;
    bind(inAnalysis(changeBoard))(board);
    byId("status").scrollIntoView({ block: "nearest" });
  });
  const fill = onChange(fields.fill);
  return (analysis, texts) => {
    fill(gameIn(analysis).board);
    fields.draw(texts);
    form.translate(texts);
  };
}

/**
 * The section folds when the analysis closes, so that the next review opens without it.
 * @type {(bind: Bind) => (analysis: AnalysisMode | null, texts: Texts) => void}
 */
export function createStudyTools(bind) {
  const transform = bind(inAnalysis(transformBoard));
  onClicks({
    "rotate-board": () => transform("clockwise"),
    "mirror-left-right": () => transform("mirrorLeftRight"),
    "mirror-top-bottom": () => transform("mirrorTopBottom"),
  });
  const hider = find("hide-coach", HTMLInputElement);
  hider.addEventListener(
    "change",
    bind(inAnalysis((analysis) => ({ ...endWalk(analysis), hidesCoach: hider.checked }))),
  );
  const section = find("study-tools", HTMLDetailsElement);
  const parts = [createToolBar(bind), createNoteFields(bind), createNewBoardForm(bind)];
  return (analysis, texts) => {
    show("tool-bar", Boolean(analysis?.tool));
    section.open &&= analysis !== null;
    if (!analysis) return;
    hider.checked = analysis.hidesCoach;
    byId("game").classList.toggle("coach-hidden", analysis.hidesCoach);
    section.classList.toggle("last", analysis.player.mark !== null);
    for (const draw of parts) draw(analysis, texts);
  };
}
