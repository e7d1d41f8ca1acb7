/** The coach's sentences: on a position, on a move of the game, and on what a move threatens. */

/** @import { Explanation, Mark, Mistake, Remark } from "../../core/bindings.js" */
/** @import { Game } from "../../core/game.js" */
/** @import { AnalysisMode } from "../../logic/mode.js" */
/** @import { Texts } from "../../texts/en.js" */
import { threatsOf } from "../../core/game.js";
import { isOver, moverAt, nameOf, other, winnerOf } from "../../logic/game.js";
import { sentences } from "../../texts/phrases.js";
import { winnersMoves } from "./explanations.js";
import { isRefuted } from "./knowledge.js";
import { commentOn, isOnGame, losesUnprovenGame } from "./logic.js";

/** How far from even an estimate must be for a side to seem better, and much better. */
const EDGE = { some: 0.08, great: 0.3 };
/** More threats than this are not named. */
const NAMED_THREATS = 3;

/** @type {(line: Pick<Explanation, "plies" | "exact">, texts: Texts) => string} */
const distanceText = ({ plies, exact }, texts) => texts.coach.distance(winnersMoves(plies ?? 0), exact);

/**
 * Never 0 or 100, which would read as a proof.
 * @type {(chance: number) => number}
 */
const percentOf = (chance) => Math.min(Math.max(Math.round(chance * 100), 1), 99);

/** @type {(verdict: Explanation, turn: Mark, texts: Texts) => string} */
function explanationText(verdict, turn, texts) {
  const { value, estimate } = verdict;
  if (value === "draw") return texts.coach.drawn;
  if (value !== "unknown")
    return texts.coach.winsIn(value === "win" ? turn : other(turn), distanceText(verdict, texts));
  const edge = (estimate ?? 0.5) - 0.5;
  if (Math.abs(edge) < EDGE.some) return texts.coach.seemsEven;
  return texts.coach.seemsBetter(edge > 0 ? turn : other(turn), Math.abs(edge) >= EDGE.great);
}

/** @type {(game: Game, verdict: Explanation | null, texts: Texts) => string} */
export function verdictText(game, verdict, texts) {
  const winner = winnerOf(game);
  if (isOver(game)) return winner ? texts.coach.hasWon(winner) : texts.coach.endedDrawn;
  return verdict ? explanationText(verdict, game.turn, texts) : "";
}

/**
 * What one of the best moves leads to, in a few words.
 * @type {(line: Explanation, texts: Texts) => string}
 */
export function outlookText({ value, plies, exact, estimate }, texts) {
  if (value === "unknown") return texts.coach.outlooks.unknown(percentOf(estimate ?? 0.5));
  return value === "draw" ? texts.values.draw : texts.coach.outlooks[value](winnersMoves(plies ?? 0), exact);
}

/**
 * The same, for a cell that is too small for words.
 * @type {(line: Explanation) => string}
 */
export function outlookSign({ value, plies }) {
  const moves = winnersMoves(plies ?? 0);
  return { win: `+${moves}`, draw: "=", lose: `−${moves}`, unknown: "?" }[value];
}

/**
 * What the last move stops and threatens.
 * @type {(game: Game, texts: Texts) => string}
 */
export function threatText(game, texts) {
  const last = game.moves.at(-1);
  if (last === undefined) return "";
  const { blocks, stopsFork, wins, forks } = threatsOf(game);
  const { deeds } = texts.coach;
  /** @param {number[]} cells */
  const named = (cells) => cells.slice(0, NAMED_THREATS).map((cell) => nameOf(game, cell));
  const done = [
    isOver(game) && (winnerOf(game) ? deeds.wins : deeds.fills),
    blocks ? deeds.blocks : stopsFork && deeds.stopsFork,
    wins.length > 0 && (wins.length > 1 ? deeds.forks : deeds.threatensWin)(named(wins)),
    forks.length > 0 && deeds.threatensFork(named(forks)),
  ].filter((deed) => deed !== false);
  return texts.coach.does(other(game.turn), nameOf(game, last), done.length > 0 ? done : [deeds.quiet]);
}

/** @type {(game: Game, index: number) => [Mark, string]} */
const moveAt = (game, index) => [moverAt(game, index), nameOf(game, game.moves[index] ?? 0)];

/** @type {(analysis: AnalysisMode, mistake: Mistake, texts: Texts) => string} */
function mistakeText(analysis, mistake, texts) {
  const { game, findings } = analysis;
  const { index, kind, before, better } = mistake;
  const { coach } = texts;
  const fault = coach.erred(...moveAt(game, index), coach.mistakes[kind](distanceText(mistake, texts)));
  if (isRefuted(analysis, mistake)) return sentences(fault, coach.losesToo(nameOf(game, better)));
  const isProven = before === "win" || before === "draw";
  return sentences(
    fault,
    coach.advice[isProven ? before : "unknown"](nameOf(game, better)),
    index === findings.deciding && (isProven ? coach.deciding : coach.seemsDeciding),
  );
}

/** @type {(analysis: AnalysisMode, remark: Remark, texts: Texts) => string} */
function remarkText({ game, findings }, { index, kind }, texts) {
  const [mark, cell] = moveAt(game, index);
  if (kind !== "slowWin" && kind !== "missedWin")
    return texts.coach.praised(mark, cell, texts.coach.praise[kind]);
  const line = findings.explanations[index];
  if (!line) return "";
  return texts.coach[kind](cell, nameOf(game, line.variation[0] ?? 0), distanceText(line, texts));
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
 * On the last move on the board: what the review says of it, or else what it does.
 * @type {(analysis: AnalysisMode, texts: Texts) => string}
 */
export function commentText(analysis, texts) {
  const { shown } = analysis;
  const { mistake, remark } = commentOn(analysis, shown.moves);
  if (mistake) return mistakeText(analysis, mistake, texts);
  if (remark) return remarkText(analysis, remark, texts);
  if (!isOnGame(analysis, shown.moves)) return threatText(shown, texts);
  const index = shown.moves.length - 1;
  if (losesUnprovenGame(analysis.findings, index)) return texts.coach.noBetter(...moveAt(shown, index));
  return sentences(threatText(shown, texts), lostEarlierText(analysis, index, texts));
}

/**
 * For a finished review that found no deciding move.
 * @type {(analysis: AnalysisMode, texts: Texts) => string}
 */
export function undecidedText(analysis, texts) {
  const { game, findings } = analysis;
  const losersLastMove = game.moves.length - (findings.values.at(-1) === "win" ? 1 : 2);
  const lost = lostEarlierText(analysis, losersLastMove, texts);
  return sentences(findings.mistakes.length === 0 && texts.coach.noMistake, lost);
}
