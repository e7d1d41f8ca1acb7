/** The coach's words on a position: its verdict, its best moves, and what the last move did. */

import { lean, percent } from "../../core/bindings.js";
import { afterMove, threatsOf } from "../../core/game.js";
import { failedLineAt, isOver, nameOf, other, winnerOf } from "../../logic/game.js";
/** @import { Explanation, Mark, Move } from "../../core/bindings.js" */
/** @import { Game } from "../../core/game.js" */
/** @import { Moves } from "../../logic/moves.js" */
/** @import { Texts } from "../../texts/en.js" */
import { forbiddenBlockText, forcedPassText, foulText, sentences } from "../../texts/phrases.js";

/** More threats than this are not named. */
const NAMED_THREATS = 3;

/**
 * The winner's own moves in a line of so many plies.
 * @type {(plies: number) => number}
 */
const winnersMoves = (plies) => Math.ceil(plies / 2);

/** @type {(game: Game, move: Move, texts: Texts) => string} */
export const moveName = (game, move, texts) => (move === "pass" ? texts.coach.pass : nameOf(game, move));

/** @type {(line: Pick<Explanation, "plies" | "exact">, texts: Texts) => string} */
export const distanceText = ({ plies, exact }, texts) =>
  texts.coach.distance(winnersMoves(plies ?? 0), exact);

/** @type {(verdict: Explanation, turn: Mark, texts: Texts) => string} */
function explanationText(verdict, turn, texts) {
  const { value, estimate } = verdict;
  if (value === "draw") return texts.coach.drawn;
  const [mover, opponent] = [texts.sides[turn], texts.sides[other(turn)]];
  if (value !== "unknown")
    return texts.coach.winsIn(value === "win" ? mover : opponent, distanceText(verdict, texts));
  const { seemsEven, seemsBetter } = texts.coach;
  return {
    muchWorse: seemsBetter(opponent, true),
    worse: seemsBetter(opponent, false),
    even: seemsEven,
    better: seemsBetter(mover, false),
    muchBetter: seemsBetter(mover, true),
  }[lean(estimate ?? 0.5)];
}

/** @type {(game: Game, verdict: Explanation | null, texts: Texts) => string} */
export function verdictText(game, verdict, texts) {
  if (!game.isJudged) return texts.coach.unjudged;
  const winner = winnerOf(game);
  if (isOver(game)) return winner ? texts.coach.hasWon(texts.sides[winner]) : texts.coach.endedDrawn;
  return verdict ? explanationText(verdict, game.turn, texts) : "";
}

/**
 * What one of the best moves leads to, in a few words.
 * @type {(line: Explanation, texts: Texts) => string}
 */
export function outlookText({ value, plies, exact, estimate }, texts) {
  if (value === "unknown") return texts.coach.outlooks.unknown(percent(estimate ?? 0.5));
  return value === "draw" ? texts.values.draw : texts.coach.outlooks[value](winnersMoves(plies ?? 0), exact);
}

/**
 * The same, for a cell that is too small for words.
 * @type {(line: Explanation) => string}
 */
export function outlookSign({ value, plies }) {
  const moves = winnersMoves(plies ?? 0);
  return { win: `+${moves}`, draw: "=", lose: `−${moves}`, unknown: "~" }[value];
}

/**
 * The win or the fork that the side to move has been left, if its verdict shows one.
 * @type {(game: Game, verdict: Explanation | null, texts: Texts) => string | false}
 */
function leftOpenText(game, verdict, { coach: { deeds }, sides }) {
  if (verdict?.value !== "win") return false;
  const cell = nameOf(game, verdict.variation[0] ?? 0);
  if (verdict.plies === 1) return deeds.leavesWin(sides[game.turn], cell);
  // Against a forbidden block, one threat wins as a fork would.
  return verdict.plies === 3 && !verdict.forbiddenBlock && deeds.leavesFork(sides[game.turn], cell);
}

/**
 * What a quiet move is for: the first threats that its side makes in the winning line, and the fork that they lead to.
 * @type {(game: Game, line: Moves, texts: Texts) => string}
 */
function planText(game, line, { coach: { deeds } }) {
  const steps = [];
  let now = game;
  for (const [index, move] of line.entries()) {
    now = afterMove(now, move);
    if (index % 2 === 0 || move === "pass") continue;
    const { isFork, forbiddenBlock } = threatsOf(now);
    if (forbiddenBlock) return deeds.preparesForbidden(nameOf(game, forbiddenBlock.cell));
    if (isFork) return deeds.preparesFork(nameOf(game, move), steps.slice(0, NAMED_THREATS));
    steps.push(nameOf(game, move));
  }
  return deeds.preparesWin(steps.slice(0, NAMED_THREATS));
}

/**
 * What the last move stops, threatens and leaves open.
 * @param {Game} game
 * @param {Explanation | null} verdict
 * @param {Texts} texts
 * @param {Moves} [win] How the game goes on, if the side that moved is proven to win.
 */
export function threatText(
  game,
  verdict,
  texts,
  win = verdict?.value === "lose" ? verdict.variation : undefined,
) {
  const last = game.moves.at(-1);
  if (last === undefined) return "";
  const side = texts.sides[other(game.turn)];
  if (last === "pass") return forcedPassText(game, texts) || texts.coach.passes(side);
  if (!game.isJudged) return texts.played(side, nameOf(game, last));
  if (game.foul) return foulText(game, texts);
  const failedLine = failedLineAt(game, game.moves.length - 1);
  const { blocks, stopsFork, wins, isFork, forbiddenBlock, forks, openThree } = threatsOf(game);
  const { deeds } = texts.coach;
  /** @param {number[]} cells */
  const named = (cells) => cells.slice(0, NAMED_THREATS).map((cell) => nameOf(game, cell));
  const done = [
    isOver(game) && (winnerOf(game) ? deeds.wins : deeds.fills),
    failedLine && deeds[failedLine],
    blocks ? deeds.blocks : stopsFork && deeds.stopsFork,
    wins.length > 0 && (isFork ? deeds.forks : deeds.threatensWin)(named(wins)),
    forks.length > 0 && (openThree ? deeds.openThree : deeds.threatensFork(named(forks))),
    win && !isOver(game) && wins.length + forks.length === 0 && planText(game, win, texts),
    leftOpenText(game, verdict, texts),
  ].filter((deed) => typeof deed === "string");
  return sentences(
    texts.coach.does(side, nameOf(game, last), done.length > 0 ? done : [deeds.quiet]),
    forbiddenBlockText(game, forbiddenBlock, texts),
  );
}
