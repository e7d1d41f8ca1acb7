/** The buttons that change the study: promote, delete, take back, replace and undo. */

/** @import { Bind } from "../../logic/state.js" */
/** @import { AnalysisMode } from "../../logic/mode.js" */
/** @import { Texts } from "../../texts/en.js" */
import { ROOT } from "../../core/tree.js";
import { enable, onClicks, setText, show } from "../../dom/ids.js";
import { isThreeByThree } from "../../logic/game.js";
import { inAnalysis } from "./actions.js";
import {
  canDelete,
  canPromote,
  deleteLine,
  isAtEndOfEntry,
  promoteLine,
  replaceableMove,
  replaceMove,
} from "./editing.js";
import { gameIn } from "./logic.js";
import { moveName } from "./position-words.js";
import { undo } from "./study/setting-up.js";

/** @type {(analysis: AnalysisMode) => boolean} */
export const canTakeBack = (analysis) => isAtEndOfEntry(analysis) && analysis.node !== ROOT;

/** @type {(bind: Bind) => (analysis: AnalysisMode, texts: Texts) => void} */
export function createLineTools(bind) {
  onClicks({
    "promote-line": bind(inAnalysis(promoteLine)),
    "delete-line": bind(inAnalysis(deleteLine)),
    "take-move-back": bind(inAnalysis(deleteLine)),
    "replace-move": bind(inAnalysis(replaceMove)),
    "undo-edit": bind(inAnalysis(undo)),
  });

  return (analysis, texts) => {
    const { study } = analysis;
    const game = gameIn(analysis);
    const [lastEdit, slip] = [study.edits.at(-1), replaceableMove(analysis)?.move ?? null];
    // The tools stay out of sight until there is something to use them on.
    const hasUse =
      study.record || lastEdit || canPromote(analysis) || (canDelete(analysis) && !isThreeByThree(game));
    show("line-tools", Boolean(hasUse));
    enable("promote-line", canPromote(analysis));
    enable("delete-line", canDelete(analysis));
    enable("undo-edit", lastEdit !== undefined);
    setText("undo-edit", lastEdit ? texts.coach.undo[lastEdit.kind] : texts.labels.undo);
    show("take-move-back", canTakeBack(analysis));
    show("replace-move", slip !== null);
    if (slip !== null) setText("replace-move", texts.coach.replace(moveName(game, slip, texts)));
  };
}
