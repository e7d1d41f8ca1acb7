/** The coach's words on a move of the game. */

/** @import { Mistake, Remark } from "../../core/bindings.js" */
/** @import { Game } from "../../core/game.js" */
/** @import { AnalysisMode } from "../../logic/mode.js" */
/** @import { Texts } from "../../texts/en.js" */
/** @import { Side } from "../../texts/sides.js" */
import { threatsOf } from "../../core/game.js";
import { moverAt, nameOf } from "../../logic/game.js";
import { shownIn } from "../../logic/mode.js";
import { forbiddenBlockText, foulText, sentences } from "../../texts/phrases.js";
import {
  adviceAt,
  findingsOn,
  isAtWork,
  isPersonsMove,
  lookedLost,
  losesOpenGame,
  reviewedIndex,
} from "./findings.js";
import { knownIn } from "./logic.js";
import { openingStoneText } from "./opening-words.js";
import { distanceText, moveName, threatText } from "./position-words.js";

/** @type {(game: Game, index: number, texts: Texts) => [Side, string]} */
const moveAt = (game, index, texts) => [
  texts.sides[moverAt(game, index)],
  moveName(game, game.moves[index] ?? 0, texts),
];

/** @type {(analysis: AnalysisMode, texts: Texts) => string | false} */
const stillChecking = ({ review }, texts) => isAtWork(review) && texts.coach.stillChecking;

/** @type {(analysis: AnalysisMode, mistake: Mistake, texts: Texts) => string} */
function mistakeText(analysis, mistake, texts) {
  const { game, findings } = analysis.review;
  const { index, kind, better } = mistake;
  const { coach } = texts;
  const advice = adviceAt(analysis, index);
  // The verdict stands just above, and may have a tighter bound than the review's.
  const win = kind === "missedWin" ? advice : knownIn(analysis).verdict;
  const [mark, cell] = moveAt(game, index, texts);
  const cost = kind === "foul" ? "" : coach.mistakes[kind](distanceText(win ?? mistake, texts));
  const erred =
    game.moves[index] === "pass" ? coach.erredByPassing(mark, cost) : coach.erred(mark, cell, cost);
  const block = mistake.forbiddenBlock;
  const fault = sentences(
    kind === "foul" ? foulText(game, texts) : erred,
    block && coach.endsOnForbidden(nameOf(game, block.cell)),
  );
  if (mistake.before === "lose") return sentences(fault, lostEarlierText(analysis, index, texts));
  if (!advice || advice.value === "lose")
    return sentences(fault, coach.losesToo(nameOf(game, better)), stillChecking(analysis, texts));
  if (advice.value === "unknown" && lookedLost(analysis.review, index))
    return sentences(fault, coach.lastHope(mark, nameOf(game, advice.cell)), stillChecking(analysis, texts));
  return sentences(
    fault,
    coach.advice[advice.value](nameOf(game, advice.cell)),
    index === findings.deciding && (advice.value === "unknown" ? coach.seemsDeciding : coach.deciding),
    advice.value === "unknown" && stillChecking(analysis, texts),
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
    forbiddenBlockText(game, threatsOf(shownIn(analysis)).forbiddenBlock, texts),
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
  const side = texts.sides[mark];
  const cause = mistakes.findLast((mistake) => mistake.index < index);
  if (cause && moverAt(game, cause.index) === mark) return texts.coach.lostSince(side, cause.index + 1);
  const isFromStart = values.slice(0, index).every((value) => value === "win" || value === "lose");
  return isFromStart && !cause ? texts.coach.lostFromStart(side) : texts.coach.lostEarlier(side);
}

/**
 * What the review says of the move on the board. If it says nothing, this tells what the move does.
 * @type {(analysis: AnalysisMode, texts: Texts) => string}
 */
export function moveText(analysis, texts) {
  const [shown, { review }] = [shownIn(analysis), analysis];
  const { verdict } = knownIn(analysis);
  const [index, stone] = [reviewedIndex(review, shown), openingStoneText(analysis, shown, texts)];
  if (stone) return stone;
  if (index === null) return threatText(shown, verdict, texts);
  const { mistake, remark } = findingsOn(review, index);
  if (mistake) return mistakeText(analysis, mistake, texts);
  if (losesOpenGame(review, index))
    return sentences(texts.coach.noBetter(...moveAt(shown, index, texts)), stillChecking(analysis, texts));
  // A longer search may have found that a move which the review praised loses.
  if (remark && !(remark.praise && verdict?.value === "win")) return remarkText(analysis, remark, texts);
  return sentences(threatText(shown, verdict, texts), lostEarlierText(analysis, index, texts));
}
