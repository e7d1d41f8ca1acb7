/** The coach's words on a move of the game. */

/** @import { Mark, Mistake, Remark } from "../../core/bindings.js" */
/** @import { Game } from "../../core/game.js" */
/** @import { AnalysisMode } from "../../logic/mode.js" */
/** @import { Texts } from "../../texts/en.js" */
import { moverAt, nameOf } from "../../logic/game.js";
import { shownIn } from "../../logic/mode.js";
import { sentences } from "../../texts/phrases.js";
import { adviceAt, findingsOn, isPersonsMove, losesOpenGame, reviewedIndex } from "./findings.js";
import { knownIn } from "./logic.js";
import { distanceText, moveName, threatText } from "./position-words.js";

/** @type {(game: Game, index: number, texts: Texts) => [Mark, string]} */
const moveAt = (game, index, texts) => [moverAt(game, index), moveName(game, game.moves[index] ?? 0, texts)];

/** @type {(analysis: AnalysisMode, mistake: Mistake, texts: Texts) => string} */
function mistakeText(analysis, mistake, texts) {
  const { game, findings } = analysis.review;
  const { index, kind, better } = mistake;
  const { coach } = texts;
  const advice = adviceAt(analysis, index);
  // The verdict stands just above, and may have a tighter bound than the review's.
  const win = kind === "missedWin" ? advice : knownIn(analysis).verdict;
  const [mark, cell] = moveAt(game, index, texts);
  const cost = coach.mistakes[kind](distanceText(win ?? mistake, texts));
  const fault =
    game.moves[index] === "pass" ? coach.erredByPassing(mark, cost) : coach.erred(mark, cell, cost);
  if (!advice || advice.value === "lose") return sentences(fault, coach.losesToo(nameOf(game, better)));
  return sentences(
    fault,
    coach.advice[advice.value](nameOf(game, advice.cell)),
    index === findings.deciding && (advice.value === "unknown" ? coach.seemsDeciding : coach.deciding),
  );
}

/** @type {(analysis: AnalysisMode, remark: Remark, texts: Texts) => string} */
function remarkText(analysis, { index, kind }, texts) {
  const { game } = analysis.review;
  const { coach } = texts;
  const [mark, cell] = moveAt(game, index, texts);
  if (kind === "slowWin" || kind === "missedWin") {
    const advice = adviceAt(analysis, index);
    return advice ? coach[kind](cell, nameOf(game, advice.cell), distanceText(advice, texts)) : "";
  }
  return sentences(
    isPersonsMove(analysis, index) && coach.wellPlayed,
    coach.is(mark, cell, coach.praise[kind]),
  );
}

/**
 * Says that no move at `index` could have saved the game, and since when that was so.
 * @type {(analysis: AnalysisMode, index: number, texts: Texts) => string}
 */
function lostEarlierText({ review: { game, findings } }, index, texts) {
  const { values, mistakes } = findings;
  if (values[index] !== "lose") return "";
  const mark = moverAt(game, index);
  const cause = mistakes.findLast((mistake) => mistake.index < index);
  if (cause && moverAt(game, cause.index) === mark) return texts.coach.lostSince(mark, cause.index + 1);
  const isFromStart = values.slice(0, index).every((value) => value === "win" || value === "lose");
  return isFromStart && !cause ? texts.coach.lostFromStart(mark) : texts.coach.lostEarlier(mark);
}

/**
 * What the review says of the move on the board. If it says nothing, this tells what the move does.
 * @type {(analysis: AnalysisMode, texts: Texts) => string}
 */
export function moveText(analysis, texts) {
  const [shown, { review }] = [shownIn(analysis), analysis];
  const { verdict } = knownIn(analysis);
  const index = reviewedIndex(review, shown);
  if (index === null) return threatText(shown, verdict, texts);
  const { mistake, remark } = findingsOn(review, index);
  if (mistake) return mistakeText(analysis, mistake, texts);
  if (losesOpenGame(review, index)) return texts.coach.noBetter(...moveAt(shown, index, texts));
  // A longer search may have found that a move which the review praised loses.
  if (remark && !(remark.praise && verdict?.value === "win")) return remarkText(analysis, remark, texts);
  return sentences(threatText(shown, verdict, texts), lostEarlierText(analysis, index, texts));
}
