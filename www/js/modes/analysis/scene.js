/** What the board shows, and what is said around it, in an analysis. */

/** @import { Game } from "../../core/game.js" */
/** @import { AnalysisMode, Walk } from "../../logic/mode.js" */
/** @import { Moves } from "../../logic/moves.js" */
/** @import { Scene } from "../../logic/scene.js" */
/** @import { Texts } from "../../texts/en.js" */
import { gameAfter, threatsOf } from "../../core/game.js";
import { gameAtNode, mainMatch, nodeAt, ROOT } from "../../core/tree.js";
import { isOver, isThreeByThree, lastCell, nameOf, other, winnerOf } from "../../logic/game.js";
import { gameThrough, isOnMainLine, nextMoves } from "../../logic/lines.js";
import { openingStones } from "../../logic/match.js";
import { shownIn } from "../../logic/mode.js";
import { numbered } from "../../logic/scene.js";
import { previewText, sentences, withTermsExplained } from "../../texts/phrases.js";
import { asksForBetter, pressedIn } from "./asking.js";
import { pairingOnBoard } from "./drawn.js";
import { betterMove, findingsOn, lookedLost, losesOpenGame, reviewedIndex } from "./findings.js";
import { isSeeking, knownIn, lineOf, pairingsQuestion, showsGame } from "./logic.js";
import { pairingScene } from "./pairing-scene.js";
import { moveName, outlookSign, outlookText, threatText, verdictText } from "./position-words.js";
import { moveText } from "./review-words.js";
import { plainScene } from "./study/tools.js";

/** @typedef {Omit<Scene, "game" | "statusMark">} ScenePart */

/**
 * The cell of a game's last move, if that move gave something away.
 * @type {(analysis: AnalysisMode, game: Game) => number | undefined}
 */
function mistakenCell({ review, study }, game) {
  const index = reviewedIndex(review, game);
  if (index === null || index < openingStones(mainMatch(study.tree)).length) return undefined;
  return findingsOn(review, index).mistake || losesOpenGame(review, index) ? lastCell(game) : undefined;
}

/**
 * The rest of a walk's line, if that is a proven win for the side that has just moved.
 * @type {(analysis: AnalysisMode, walk: Walk) => Moves | undefined}
 */
function restOfWin(analysis, walk) {
  const asked = gameAfter(walk.shown, walk.asked);
  const wanted = asked.turn === walk.shown.turn ? "lose" : "win";
  const isWon = knownIn(analysis, asked).verdict?.value === wanted;
  return isWon ? lineOf(analysis, walk).slice(walk.shown.moves.length) : undefined;
}

/**
 * Names the move that keeps a draw after the player's try.
 * @type {(analysis: AnalysisMode, texts: Texts) => string}
 */
function answerText(analysis, texts) {
  const [shown, { verdict }] = [shownIn(analysis), knownIn(analysis)];
  const cell = verdict?.value === "draw" ? verdict.variation[0] : undefined;
  return cell === undefined ? "" : texts.proofs.answers(texts.sides[shown.turn], nameOf(shown, cell));
}

/** @type {(analysis: AnalysisMode, walk: Walk, texts: Texts) => string} */
function walkText(analysis, walk, texts) {
  const { shown, from, whatIf } = walk;
  const { study, node, review } = analysis;
  const { coach } = texts;
  const { verdict } = knownIn(analysis);
  const index = shown.moves.length - 1;
  if (index < from && verdict?.value === "draw") return texts.proofs.exampleHelp;
  if (index < from) return verdict?.value === "unknown" ? coach.exampleHelp : coach.walkHelp;
  if (index === whatIf?.index)
    return sentences(coach.whatIf, threatText(shown, verdict, texts), answerText(analysis, texts));
  // A quiet defence shows its point only beside the losing move that it replaces.
  const replaced = index === from ? gameAtNode(study.tree, node).moves[index] : undefined;
  const holds = findingsOn(review, index).mistake?.after === "lose" && verdict?.value === "unknown";
  const unlike = lookedLost(review, index) ? coach.lessSure : coach.unlike;
  return sentences(
    threatText(shown, verdict, texts, restOfWin(analysis, walk)),
    replaced !== undefined && holds && unlike(moveName(shown, replaced, texts)),
    index === from && verdict?.value === "draw" && !isOver(shown) && texts.proofs.restIsExample,
  );
}

/** @type {(analysis: AnalysisMode, walk: Walk, texts: Texts) => ScenePart} */
function walkScene(analysis, walk, texts) {
  const { shown, from } = walk;
  const pairing = pairingOnBoard(walk);
  if (pairing) return pairingScene(walk, pairing, texts);
  if (pairingsQuestion(analysis)) return { status: texts.labels.why, remark: texts.proofs.seeking };
  const origin = gameAtNode(analysis.study.tree, analysis.node);
  const step = shown.moves.length - from;
  const { wins, forks } = threatsOf(shown);
  const value = knownIn(analysis).verdict?.value;
  const start = value === "draw" || value === "unknown" ? texts.proofs.example : texts.coach.walkStart;
  return {
    status: step === 0 ? start : texts.coach.walkStep(step),
    remark: walkText(analysis, walk, texts),
    mistake: origin.moves.length === from ? mistakenCell(analysis, origin) : undefined,
    numbered: numbered(shown, lineOf(analysis, walk), from),
    threatened: step === 0 ? [] : [...wins, ...forks],
  };
}

/** @type {(analysis: AnalysisMode, texts: Texts) => string} */
function statusText(analysis, texts) {
  const { study, node } = analysis;
  const played = shownIn(analysis).moves.length;
  if (played === 0 && node !== ROOT)
    return nodeAt(study.tree, node).isSetup ? texts.coach.setup : texts.coach.note;
  if (!showsGame(analysis)) return (study.record ? texts.coach.sideStep : texts.coach.tryStep)(played);
  const { length } = gameThrough(study.tree, node).moves;
  return length === 0 ? texts.labels.analysis : texts.coach.gameStep(played, length);
}

/** @type {(analysis: AnalysisMode, texts: Texts) => string} */
function remarkText(analysis, texts) {
  const [shown, { review }] = [shownIn(analysis), analysis];
  const { verdict } = knownIn(analysis);
  if (isSeeking(analysis)) return texts.coach.seeking;
  if (shown.moves.length === 0) return texts.coach.playFreely;
  const isUndecided = !winnerOf(shown) && verdict?.value !== "win" && verdict?.value !== "lose";
  const isFaultless = review.leadsTo !== null && review.findings.mistakes.length === 0 && isUndecided;
  return isFaultless ? texts.coach.noMistake : moveText(analysis, texts);
}

/** @type {(analysis: AnalysisMode, texts: Texts) => Scene["bestMoves"]} */
function bestMovesOn(analysis, texts) {
  const { best, bestCount } = knownIn(analysis);
  return new Map(
    best.map((line, rank) => {
      const words = outlookText(line, texts);
      const text = isThreeByThree(shownIn(analysis)) ? words : outlookSign(line);
      return [line.variation[0] ?? 0, { value: line.value, words, text, isBest: rank < bestCount }];
    }),
  );
}

/**
 * The cells on which the tree goes on, where there is more than the game's own next move. A 3×3 game that was
 * played on the page shows none, since its board is busy enough.
 * @type {(analysis: AnalysisMode) => number[]}
 */
function branchCells(analysis) {
  const { study, node } = analysis;
  if (!study.record && isThreeByThree(shownIn(analysis))) return [];
  const next = nextMoves(study.tree, node);
  const leavesGame = showsGame(analysis) && next.some(({ id }) => !isOnMainLine(study.tree, id));
  return next.length > 1 || leavesGame
    ? next.flatMap(({ move }) => (typeof move === "number" ? move : []))
    : [];
}

/** @type {(analysis: AnalysisMode, texts: Texts) => ScenePart} */
function nodeScene(analysis, texts) {
  const [shown, better] = [shownIn(analysis), asksForBetter(analysis) ? betterMove(analysis) : null];
  const { comment, marks, labels } = nodeAt(analysis.study.tree, analysis.node);
  return {
    status: statusText(analysis, texts),
    remark: remarkText(analysis, texts),
    notes: { comment, marks, labels, branches: branchCells(analysis) },
    mistake: mistakenCell(analysis, shown),
    numbered: numbered(shown, analysis.isNumbered ? shown.moves : [], 0),
    // Advice for both sides at once would confuse, so a better move hides the best replies.
    ...(better === null
      ? { bestMoves: bestMovesOn(analysis, texts) }
      : { advice: { cell: better, mark: other(shown.turn) } }),
  };
}

/** @type {(analysis: AnalysisMode, texts: Texts) => ScenePart} */
function scenePart(analysis, texts) {
  const { walk, tool, hidesCoach } = analysis;
  if (walk) return walkScene(analysis, walk, texts);
  if (tool || hidesCoach) return { status: statusText(analysis, texts), ...plainScene(analysis, texts) };
  return nodeScene(analysis, texts);
}

/** @type {(analysis: AnalysisMode, texts: Texts) => Scene} */
export function analysisScene(analysis, texts) {
  const [shown, pressed, { walk, hidesCoach, preview }] = [shownIn(analysis), pressedIn(analysis), analysis];
  const { verdict } = knownIn(analysis);
  const part = scenePart(analysis, texts);
  const mover = isOver(pressed) ? null : pressed.turn;
  const whoseMove = asksForBetter(analysis) ? texts.coach.tryInstead : texts.coach.toMove;
  return {
    ...part,
    remark: preview === null ? withTermsExplained(part.remark, texts) : previewText(pressed, preview, texts),
    stakes: part.stakes ?? (mover && !isSeeking(analysis) ? whoseMove(texts.sides[mover]) : ""),
    game: shown,
    statusMark: mover,
    mover: pressed.turn,
    forbidden: pressed.forbidden,
    verdict:
      hidesCoach && !walk ? undefined : { text: verdictText(shown, verdict, texts), value: verdict?.value },
    isOpen: mover !== null,
    namesCells: true,
    preview,
  };
}
