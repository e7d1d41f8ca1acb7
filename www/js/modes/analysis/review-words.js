/** The coach's words on a move of the game. */

/** @import { Mark, Mistake, Remark } from "../../core/bindings.js" */
/** @import { Game } from "../../core/game.js" */
/** @import { AnalysisMode } from "../../logic/mode.js" */
/** @import { Texts } from "../../texts/en.js" */
import { moverAt, nameOf } from "../../logic/game.js";
import { sentences } from "../../texts/phrases.js";
import { adviceAt, commentOn, isPersonsMove, isPraise, losesOpenGame } from "./comments.js";
import { knowledgeAt } from "./knowledge.js";
import { distanceText, threatText } from "./position-words.js";

/** @type {(game: Game, index: number) => [Mark, string]} */
const moveAt = (game, index) => [moverAt(game, index), nameOf(game, game.moves[index] ?? 0)];

/** @type {(analysis: AnalysisMode, mistake: Mistake, texts: Texts) => string} */
function mistakeText(analysis, mistake, texts) {
  const { game, findings } = analysis;
  const { index, kind, better } = mistake;
  const { coach } = texts;
  const advice = adviceAt(analysis, index);
  // The verdict stands just above, and may have a tighter bound than the review's.
  const win = kind === "missedWin" ? advice : knowledgeAt(analysis, game.moves.slice(0, index + 1)).verdict;
  const fault = coach.erred(
    ...moveAt(game, index),
    coach.mistakes[kind](distanceText(win ?? mistake, texts)),
  );
  if (!advice || advice.value === "lose") return sentences(fault, coach.losesToo(nameOf(game, better)));
  return sentences(
    fault,
    coach.advice[advice.value](nameOf(game, advice.variation[0] ?? better)),
    index === findings.deciding && (advice.value === "unknown" ? coach.seemsDeciding : coach.deciding),
  );
}

/** @type {(analysis: AnalysisMode, remark: Remark, texts: Texts) => string} */
function remarkText(analysis, { index, kind }, texts) {
  const { game } = analysis;
  const { coach } = texts;
  const [mark, cell] = moveAt(game, index);
  if (isPraise(kind))
    return sentences(
      isPersonsMove(analysis, index) && coach.wellPlayed,
      coach.is(mark, cell, coach.praise[kind]),
    );
  const advice = adviceAt(analysis, index);
  return advice ? coach[kind](cell, nameOf(game, advice.variation[0] ?? 0), distanceText(advice, texts)) : "";
}

/**
 * Says that no move at `index` could have saved the game, and since when that was so.
 * @type {(analysis: AnalysisMode, index: number, texts: Texts) => string}
 */
function lostEarlierText({ game, findings }, index, texts) {
  const { values, mistakes } = findings;
  if (values[index] !== "lose") return "";
  const mark = moverAt(game, index);
  const cause = mistakes.findLast((mistake) => mistake.index < index);
  if (cause && moverAt(game, cause.index) === mark) return texts.coach.lostSince(mark, cause.index + 1);
  const isFromStart = values.slice(0, index).every((value) => value === "win" || value === "lose");
  return isFromStart && !cause ? texts.coach.lostFromStart(mark) : texts.coach.lostEarlier(mark);
}

/**
 * On the move of the game that is on the board: what the review says of it, or else what it does.
 * @type {(analysis: AnalysisMode, texts: Texts) => string}
 */
export function commentText(analysis, texts) {
  const { shown } = analysis;
  const index = shown.moves.length - 1;
  const { mistake, remark } = commentOn(analysis, index);
  if (mistake) return mistakeText(analysis, mistake, texts);
  if (losesOpenGame(analysis, index)) return texts.coach.noBetter(...moveAt(shown, index));
  const { verdict } = knowledgeAt(analysis, shown.moves);
  // A longer search may have found that a move which the review praised loses.
  if (remark && !(isPraise(remark.kind) && verdict?.value === "win"))
    return remarkText(analysis, remark, texts);
  return sentences(threatText(shown, verdict, texts), lostEarlierText(analysis, index, texts));
}
