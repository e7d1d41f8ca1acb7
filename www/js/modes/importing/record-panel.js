/** What the analysis shows of its record: the players, the result, the notices, the comment and the rule. */

/** @import { AnalysisMode } from "../../logic/mode.js" */
/** @import { Rule } from "../../logic/study.js" */
/** @import { Texts } from "../../texts/en.js" */
import { nodeAt } from "../../core/tree.js";
import { chooser } from "../../dom/chooser.js";
import { onChange } from "../../dom/elements.js";
import { byId, setText, show } from "../../dom/ids.js";
import { fitsOverline } from "../../logic/game.js";
import { stepsThrough } from "../../logic/lines.js";
import { gameIn } from "../analysis/logic.js";
import { noticesOn, playersText, resultText } from "./words.js";

/** @type {readonly (Rule | "unknown")[]} */
const RULES = ["freestyle", "exact"];
/** @type {typeof RULES} */
const RULES_AND_NONE = ["unknown", ...RULES];

/** @type {(chooseRule: (rule: Rule) => void) => (analysis: AnalysisMode, texts: Texts) => void} */
export function createRecordPanel(chooseRule) {
  const drawRules = chooser("analysis-rule", {
    label: (/** @type {Rule | "unknown"} */ rule, texts) => texts.records.rules[rule],
    choose: (rule) => rule !== "unknown" && chooseRule(rule),
  });
  const drawComment = onChange((/** @type {string} */ comment) => {
    setText("record-comment", comment);
    byId("record-comment").scrollTop = 0;
  });

  return (analysis, texts) => {
    const { study, node, walk } = analysis;
    const { record, tree, edits } = study;
    const game = gameIn(analysis);
    const hasChosenRule = edits.some(({ kind }) => kind === "rule");
    const asksRule = !game.isJudged || hasChosenRule || (record !== null && fitsOverline(game));
    // A review of the player's own round keeps the top of the panel.
    byId("record-about").classList.toggle("last", !record && !asksRule && game.moves.length > 0);
    setText("record-players", record ? playersText(record) : "");
    setText("record-result", record?.result ? resultText(record.result, texts) : "");
    setText("record-notices", record ? noticesOn(record, hasChosenRule, texts) : "");

    const hasComments = record?.comments.length || stepsThrough(tree, node).some(({ comment }) => comment);
    show("record-comment", Boolean(hasComments));
    drawComment(walk ? "" : nodeAt(tree, node).comment);

    show("analysis-rules", asksRule);
    if (game.isJudged) drawRules(RULES, game.exact ? "exact" : "freestyle", texts);
    else drawRules(RULES_AND_NONE, "unknown", texts);
  };
}
