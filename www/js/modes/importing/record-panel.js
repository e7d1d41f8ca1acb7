/** What the analysis shows of its record: the players, the result, the notices, the comment and the rule. */

/** @import { AnalysisMode } from "../../logic/mode.js" */
/** @import { Game, Rule } from "../../core/game.js" */
/** @import { Texts } from "../../texts/en.js" */
import { boardOfSize, gameAt, ifLegal, RULES } from "../../core/game.js";
import { detailsOf, nodeAt } from "../../core/tree.js";
import { chooser } from "../../dom/chooser.js";
import { onChange } from "../../dom/elements.js";
import { byId, setText, show } from "../../dom/ids.js";
import { fitsOverline, isOver, winnerOf } from "../../logic/game.js";
import { stepsThrough } from "../../logic/lines.js";
import { gameInfoOf } from "../../logic/study.js";
import { clockName, sentences } from "../../texts/phrases.js";
import { gameIn } from "../analysis/logic.js";
import { openingText } from "../analysis/opening-words.js";
import { noticesOn, playersText, resultText } from "./words.js";

/**
 * The rules that a game can be judged by. Until one has been chosen for an unknown rule, the list starts with none.
 * @type {(game: Game) => (Rule | "unknown")[]}
 */
const rulesFor = (game) => [
  ...(game.isJudged ? [] : /** @type {const} */ (["unknown"])),
  ...RULES.filter((rule) => ifLegal(() => boardOfSize(game.rows, game.columns, game.toWin, rule))),
];

/** @type {(chooseRule: (rule: Rule) => void) => (analysis: AnalysisMode, texts: Texts) => void} */
export function createRecordPanel(chooseRule) {
  const drawRules = chooser("analysis-rule", {
    label: (/** @type {Rule | "unknown"} */ rule, texts) => texts.records.rules[rule],
    choose: (rule) => rule !== "unknown" && chooseRule(rule),
  });
  /** @type {(Rule | "unknown")[]} */
  let rules = [];
  const listRules = onChange((/** @type {string} */ board) => {
    rules = rulesFor(gameAt(board));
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
    byId("record-about").classList.toggle("last", !asksRule && analysis.player.mark !== null);
    setText("record-players", playersText(gameInfoOf(study), texts));
    const { result, clock } = detailsOf(tree);
    // The board tells how most games ended. A record says it in any case.
    const isResultNews = record || result?.reason || !isOver(game) || result?.winner !== winnerOf(game);
    setText("record-result", result && isResultNews ? resultText(result, texts) : "");
    setText(
      "record-terms",
      sentences(openingText(analysis, texts), clock && texts.match.clockWas(clockName(clock, texts))),
    );
    setText("record-notices", record ? noticesOn(record, hasChosenRule, texts) : "");

    const hasComments = record?.comments.length || stepsThrough(tree, node).some(({ comment }) => comment);
    show("record-comment", Boolean(hasComments));
    drawComment(walk ? "" : nodeAt(tree, node).comment);

    show("analysis-rules", asksRule);
    listRules(game.board);
    drawRules(rules, game.rule, texts);
  };
}
