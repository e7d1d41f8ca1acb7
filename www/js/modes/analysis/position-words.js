/** The coach's words on a position: its verdict, its best moves, and what the last move did. */

/** @import { Explanation, Mark, Move } from "../../core/bindings.js" */
/** @import { Game } from "../../core/game.js" */
/** @import { Moves } from "../../logic/moves.js" */
/** @import { Texts } from "../../texts/en.js" */
import { lean, percent } from "../../core/bindings.js";
import { afterMove, threatsOf } from "../../core/game.js";
import { isInOverline, isOver, nameOf, other, winnerOf } from "../../logic/game.js";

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
  if (value !== "unknown")
    return texts.coach.winsIn(value === "win" ? turn : other(turn), distanceText(verdict, texts));
  const { seemsEven, seemsBetter } = texts.coach;
  return {
    muchWorse: seemsBetter(other(turn), true),
    worse: seemsBetter(other(turn), false),
    even: seemsEven,
    better: seemsBetter(turn, false),
    muchBetter: seemsBetter(turn, true),
  }[lean(estimate ?? 0.5)];
}

/** @type {(game: Game, verdict: Explanation | null, texts: Texts) => string} */
export function verdictText(game, verdict, texts) {
  if (!game.isJudged) return texts.coach.unjudged;
  const winner = winnerOf(game);
  if (isOver(game)) return winner ? texts.coach.hasWon(winner) : texts.coach.endedDrawn;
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
function leftOpenText(game, verdict, { coach: { deeds } }) {
  if (verdict?.value !== "win") return false;
  const cell = nameOf(game, verdict.variation[0] ?? 0);
  if (verdict.plies === 1) return deeds.leavesWin(game.turn, cell);
  return verdict.plies === 3 && deeds.leavesFork(game.turn, cell);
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
    if (threatsOf(now).wins.length > 1)
      return deeds.preparesFork(nameOf(game, move), steps.slice(0, NAMED_THREATS));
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
  if (last === "pass") return texts.coach.passes(other(game.turn));
  if (!game.isJudged) return texts.played(other(game.turn), nameOf(game, last));
  const { blocks, stopsFork, wins, forks, openThree } = threatsOf(game);
  const { deeds } = texts.coach;
  /** @param {number[]} cells */
  const named = (cells) => cells.slice(0, NAMED_THREATS).map((cell) => nameOf(game, cell));
  const done = [
    isOver(game) && (winnerOf(game) ? deeds.wins : deeds.fills),
    isInOverline(game, game.moves.length - 1) && deeds.overline,
    blocks ? deeds.blocks : stopsFork && deeds.stopsFork,
    wins.length > 0 && (wins.length > 1 ? deeds.forks : deeds.threatensWin)(named(wins)),
    forks.length > 0 && (openThree ? deeds.openThree : deeds.threatensFork(named(forks))),
    win && !isOver(game) && wins.length + forks.length === 0 && planText(game, win, texts),
    leftOpenText(game, verdict, texts),
  ].filter((deed) => typeof deed === "string");
  return texts.coach.does(other(game.turn), nameOf(game, last), done.length > 0 ? done : [deeds.quiet]);
}
