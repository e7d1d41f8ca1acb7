/** The fields for the comment, the players, the event and the result. What is typed is in the study at once. */

/** @import { GameResult, StatedResult } from "../../../core/bindings.js" */
/** @import { AnalysisMode } from "../../../logic/mode.js" */
/** @import { Bind } from "../../../logic/state.js" */
/** @import { Texts } from "../../../texts/en.js" */
import { detailsOf, nodeAt } from "../../../core/tree.js";
import { chooser } from "../../../dom/chooser.js";
import { find, setText } from "../../../dom/ids.js";
import { MARKS } from "../../../logic/game.js";
import { gameInfoOf } from "../../../logic/study.js";
import { inAnalysis } from "../actions.js";
import { changeInfo, writeComment } from "./notes.js";

const TEXT_FIELDS = /** @type {const} */ (["x", "o", "event", "date"]);

/** @typedef {{ result: StatedResult | null } | { asRecorded: true }} ResultChoice */

/** @type {ResultChoice[]} */
const RESULTS = [
  null,
  ...MARKS.flatMap((winner) =>
    /** @type {const} */ ([null, "resignation", "time", "forfeit"]).map((reason) => ({ winner, reason })),
  ),
  { winner: null },
].map((result) => ({ result }));

/** For a result that the list lacks, such as a foul or SGF's `Void`. */
const AS_RECORDED = /** @type {const} */ ({ asRecorded: true });
const WITH_RECORDED = [AS_RECORDED, ...RESULTS];

/** @type {(stated: GameResult | null) => ResultChoice} */
function choiceOf(stated) {
  /** @param {StatedResult | null} result */
  const fits = (result) =>
    result && stated
      ? result.winner === stated.winner && (stated.winner ? result.reason === stated.reason : stated.isDraw)
      : result === stated;
  return RESULTS.find((choice) => "result" in choice && fits(choice.result)) ?? AS_RECORDED;
}

/** @type {(choice: ResultChoice, texts: Texts) => string} */
function resultLabel(choice, { records, study, status, sides }) {
  if (!("result" in choice)) return study.asRecorded;
  if (!choice.result) return study.noResult;
  const { winner, reason = null } = choice.result;
  return winner ? records.wonBy(sides[winner], reason) : status.draw;
}

/** @type {(bind: Bind) => (analysis: AnalysisMode, texts: Texts) => void} */
export function createNoteFields(bind) {
  const [comment, change] = [find("comment-field", HTMLTextAreaElement), bind(inAnalysis(changeInfo))];
  comment.addEventListener("input", () => bind(inAnalysis(writeComment))(comment.value));
  const inputs = TEXT_FIELDS.map((name) => ({ name, input: find(`info-${name}`, HTMLInputElement) }));
  for (const { name, input } of inputs)
    input.addEventListener("input", () => change({ [name]: input.value }));
  const drawResults = chooser("info-result", {
    value: (/** @type {ResultChoice} */ choice) => String(WITH_RECORDED.indexOf(choice)),
    label: resultLabel,
    choose: (choice) => "result" in choice && change(choice),
  });

  return ({ study, node }, texts) => {
    const written = nodeAt(study.tree, node).comment;
    if (comment.value !== written) comment.value = written;
    const info = gameInfoOf(study);
    // The core trims a name, which must not take away the space that was just typed.
    for (const { name, input } of inputs) if (input !== document.activeElement) input.value = info[name];
    setText("info-x-label", texts.study.player(texts.sides.X));
    setText("info-o-label", texts.study.player(texts.sides.O));
    const chosen = choiceOf(detailsOf(study.tree).result);
    drawResults(chosen === AS_RECORDED ? WITH_RECORDED : RESULTS, chosen, texts);
    // How a game that was played here ended is a fact.
    find("info-result", HTMLSelectElement).disabled = study.played !== null;
  };
}
