/** What the board shows, and what is said around it, in an analysis. */

/** @import { AnalysisMode, Walk } from "../../logic/mode.js" */
/** @import { Moves } from "../../logic/moves.js" */
/** @import { Scene } from "../../logic/scene.js" */
/** @import { Texts } from "../../texts/en.js" */
import { threatsOf } from "../../core/game.js";
import { isOver, isThreeByThree, nameOf, other, winnerOf } from "../../logic/game.js";
import { numbered } from "../../logic/scene.js";
import { sentences } from "../../texts/phrases.js";
import { commentOn, losesOpenGame } from "./comments.js";
import { worth } from "./explanations.js";
import { knowledgeAt } from "./knowledge.js";
import { betterMove, isOnGame, isSeeking, lineOf, showsGame } from "./logic.js";
import { outlookSign, outlookText, threatText, verdictText } from "./position-words.js";
import { commentText } from "./review-words.js";

/** @typedef {Omit<Scene, "game" | "statusMark">} Staging */

/**
 * The last of these moves, if it gave something away.
 * @type {(analysis: AnalysisMode, moves: Moves) => number | undefined}
 */
function mistakenCell(analysis, moves) {
  const index = moves.length - 1;
  const isMistake = commentOn(analysis, index).mistake !== undefined || losesOpenGame(analysis, index);
  return isMistake && isOnGame(analysis, moves) ? moves[index] : undefined;
}

/** @type {(analysis: AnalysisMode, walk: Walk, texts: Texts) => string} */
function walkText(analysis, { from, origin, whatIf }, texts) {
  const { shown, game } = analysis;
  const { coach } = texts;
  const { verdict } = knowledgeAt(analysis, shown.moves);
  const index = shown.moves.length - 1;
  if (index < from) return verdict?.value === "unknown" ? coach.exampleHelp : coach.walkHelp;
  if (index === whatIf?.index) return sentences(coach.whatIf, threatText(shown, verdict, texts));
  // A quiet defence shows its point only beside the move that it replaces.
  const replacesLoser =
    index === from && origin.length > from && commentOn(analysis, index).mistake?.after === "lose";
  const holds = replacesLoser && verdict?.value === "unknown";
  return sentences(
    threatText(shown, verdict, texts),
    holds && coach.unlike(nameOf(game, origin[index] ?? 0)),
  );
}

/** @type {(analysis: AnalysisMode, walk: Walk, texts: Texts) => Staging} */
function walkStaging(analysis, walk, texts) {
  const { shown } = analysis;
  const { from, origin } = walk;
  const line = lineOf(analysis, walk);
  const step = shown.moves.length - from;
  const { wins, forks } = threatsOf(shown);
  return {
    status: step === 0 ? texts.coach.walkStart : texts.coach.walkStep(step),
    remark: walkText(analysis, walk, texts),
    mistake: origin.length === from ? mistakenCell(analysis, origin) : undefined,
    numbered: numbered(shown, line, from),
    threatened: step === 0 ? [] : [...wins, ...forks],
  };
}

/** @type {(analysis: AnalysisMode, texts: Texts) => string} */
function statusText(analysis, texts) {
  const { game, shown } = analysis;
  if (!showsGame(analysis)) return texts.coach.sideStep(shown.moves.length);
  if (game.moves.length === 0) return texts.labels.analysis;
  return texts.coach.gameStep(shown.moves.length, game.moves.length);
}

/** @type {(analysis: AnalysisMode, texts: Texts) => string} */
function plainText(analysis, texts) {
  const { shown, followsReview, findings } = analysis;
  const { verdict } = knowledgeAt(analysis, shown.moves);
  if (isSeeking(analysis)) return texts.coach.seeking;
  if (shown.moves.length === 0) return texts.coach.playFreely;
  if (!showsGame(analysis)) return threatText(shown, verdict, texts);
  const isUndecided = !winnerOf(shown) && verdict?.value !== "win" && verdict?.value !== "lose";
  const isFaultless = followsReview && findings.mistakes.length === 0 && isUndecided;
  return isFaultless ? texts.coach.noMistake : commentText(analysis, texts);
}

/** @type {(analysis: AnalysisMode, texts: Texts) => Scene["bestMoves"]} */
function bestMovesOn(analysis, texts) {
  const { shown } = analysis;
  const { best } = knowledgeAt(analysis, shown.moves);
  const most = Math.max(...best.map(worth));
  return new Map(
    best.map((line) => {
      const words = outlookText(line, texts);
      const text = isThreeByThree(shown) ? words : outlookSign(line);
      return [line.variation[0] ?? 0, { value: line.value, words, text, isBest: worth(line) === most }];
    }),
  );
}

/** @type {(analysis: AnalysisMode, texts: Texts) => Staging} */
function plainStaging(analysis, texts) {
  const { shown, isNumbered } = analysis;
  const better = betterMove(analysis);
  return {
    status: statusText(analysis, texts),
    remark: plainText(analysis, texts),
    mistake: mistakenCell(analysis, shown.moves),
    numbered: numbered(shown, isNumbered ? shown.moves : [], 0),
    // Advice for both sides at once would confuse, so a better move hides the best replies.
    ...(better === null
      ? { bestMoves: bestMovesOn(analysis, texts) }
      : { advice: { cell: better, mark: other(shown.turn) } }),
  };
}

/** @type {(analysis: AnalysisMode, texts: Texts) => Scene} */
export function analysisScene(analysis, texts) {
  const { shown, walk, preview } = analysis;
  const { verdict } = knowledgeAt(analysis, shown.moves);
  const staging = walk ? walkStaging(analysis, walk, texts) : plainStaging(analysis, texts);
  return {
    ...staging,
    ...(preview !== null && { remark: texts.touchAgain(nameOf(shown, preview)) }),
    game: shown,
    statusMark: shown.moves.length > 0 ? other(shown.turn) : null,
    verdict: { text: verdictText(shown, verdict, texts), value: verdict?.value },
    isOpen: !isOver(shown),
    namesCells: true,
    preview,
  };
}
