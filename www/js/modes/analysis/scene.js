/** What the board shows, and what is said around it, in an analysis. */

/** @import { AnalysisMode, Walk } from "../../logic/mode.js" */
/** @import { Moves } from "../../logic/moves.js" */
/** @import { Scene } from "../../logic/scene.js" */
/** @import { Texts } from "../../texts/en.js" */
import { threatsOf } from "../../core/game.js";
import { isOver, isThreeByThree, moverAt, nameOf, other } from "../../logic/game.js";
import { sentences } from "../../texts/phrases.js";
import { knowledgeAt } from "./knowledge.js";
import { betterMove, commentOn, isOnGame, isSeeking, lineOf, showsGame, turningPoint } from "./logic.js";
import { commentText, outlookSign, outlookText, threatText, undecidedText, verdictText } from "./words.js";

/** @typedef {Omit<Scene, "game" | "statusMark">} Staging */

/**
 * The last of these moves, if it was a mistake or the game turned on it.
 * @type {(analysis: AnalysisMode, moves: Moves) => number | undefined}
 */
function mistakenCell(analysis, moves) {
  const hasTurned = isOnGame(analysis, moves) && turningPoint(analysis) === moves.length - 1;
  return hasTurned || commentOn(analysis, moves).mistake ? moves.at(-1) : undefined;
}

/**
 * Numbers the moves of a line that come after the first `from`.
 * @type {(analysis: AnalysisMode, line: Moves, from: number) => Scene["numbered"]}
 */
const numbered = ({ game }, line, from) =>
  new Map(
    line.slice(from).map((cell, index) => [cell, { number: index + 1, mark: moverAt(game, from + index) }]),
  );

/** @type {(analysis: AnalysisMode, walk: Walk, texts: Texts) => Staging} */
function walkStaging(analysis, walk, texts) {
  const { shown } = analysis;
  const { from, asked, before } = walk;
  const line = lineOf(analysis, walk);
  const step = shown.moves.length - from;
  const isWhatIf = before !== null && shown.moves.length === asked.length;
  const { wins, forks } = threatsOf(shown);
  return {
    status: step === 0 ? texts.coach.walkStart : texts.coach.walkStep(step, line.length - from),
    remark:
      step === 0 ? texts.coach.walkHelp : sentences(isWhatIf && texts.coach.whatIf, threatText(shown, texts)),
    mistake: mistakenCell(analysis, line.slice(0, from)),
    numbered: numbered(analysis, line, from),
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
function remarkText(analysis, texts) {
  const { shown, follows } = analysis;
  if (isSeeking(analysis)) return texts.coach.seeking;
  if (shown.moves.length === 0) return texts.coach.playFreely;
  const undecided = follows !== null && turningPoint(analysis) === null && undecidedText(analysis, texts);
  return undecided || commentText(analysis, texts);
}

/** @type {(analysis: AnalysisMode, texts: Texts) => Staging} */
function plainStaging(analysis, texts) {
  const { shown, isNumbered } = analysis;
  const better = betterMove(analysis);
  // The better move is the other side's, and beside it these would be taken for more advice.
  const best = better === null ? knowledgeAt(analysis, shown.moves).best : [];
  return {
    status: statusText(analysis, texts),
    remark: remarkText(analysis, texts),
    mistake: mistakenCell(analysis, shown.moves),
    advice: better === null ? null : { cell: better, mark: other(shown.turn) },
    numbered: numbered(analysis, isNumbered ? shown.moves : [], 0),
    bestMoves: new Map(
      best.map((line) => {
        const words = outlookText(line, texts);
        return [
          line.variation[0] ?? 0,
          { value: line.value, words, text: isThreeByThree(shown) ? words : outlookSign(line) },
        ];
      }),
    ),
  };
}

/** @type {(analysis: AnalysisMode, texts: Texts) => Scene} */
export function analysisScene(analysis, texts) {
  const { shown, walk, preview } = analysis;
  const staging = walk ? walkStaging(analysis, walk, texts) : plainStaging(analysis, texts);
  return {
    ...staging,
    ...(preview !== null && { remark: texts.touchAgain(nameOf(shown, preview)) }),
    game: shown,
    statusMark: shown.moves.length > 0 ? other(shown.turn) : null,
    verdict: verdictText(shown, knowledgeAt(analysis, shown.moves).verdict, texts),
    isOpen: !isOver(shown),
    namesCells: true,
    preview,
  };
}
