/** Questions about the match that a game is part of: its seats, its opening and its course. */

/** @import { Mark } from "../core/bindings.js" */
/** @import { Game, Terms } from "../core/game.js" */
import { afterAction, emptyGame, gameAt, ifLegal, matchOf } from "../core/game.js";
import { isOver, isSameStart, isThreeByThree, other } from "./game.js";
import { startsWith } from "./moves.js";

/** @type {(game: Game) => Terms} */
export const termsOf = ({ opening, clock }) => ({ swap2: opening !== "none", clock: clock?.control ?? null });

/** @type {(board: string) => boolean} */
export const allowsSwap2 = (board) => ifLegal(() => emptyGame(board, "X", { swap2: true })) !== null;

/**
 * A position may be given in which Black has no legal move. Play then starts with Black's pass.
 * @type {(game: Game) => Game}
 */
export const readyToPlay = (game) =>
  game.stage === "play" && game.isJudged && !game.legal.includes(true) ? afterAction(game, "pass") : game;

/**
 * Whether Swap2 is under way, so that nobody has a colour yet.
 * @type {(game: Game) => boolean}
 */
export const isInOpening = ({ stage }) => stage !== "play" && stage !== "over";

/**
 * Who took a colour in Swap2, and the index of that action. The colour is the mark that they now have.
 * @type {(game: Game) => { by: Mark, index: number } | null}
 */
export function choiceIn({ actions, actors }) {
  const index = actions.findIndex((action) => action === "takeBlack" || action === "takeWhite");
  const by = actors[index];
  return by ? { by, index } : null;
}

/**
 * The stones that were placed in Swap2, each with its player.
 * @type {(game: Game) => { cell: number, by: Mark }[]}
 */
export const openingStones = (game) =>
  game.actors.slice(0, termsOf(game).swap2 ? choiceIn(game)?.index : 0).flatMap((by, index) => {
    const cell = game.actions[index];
    return typeof cell === "number" ? { cell, by } : [];
  });

/**
 * The mark that a player has after the match has changed. Taking a colour in Swap2 may exchange the marks.
 * @type {(mark: Mark, before: Game, after: Game) => Mark}
 */
export const markAfter = (mark, before, after) =>
  before.seats[mark] === after.seats[mark] ? mark : other(mark);

/**
 * Whether a match is an earlier one, with or without more actions.
 * @type {(game: Game, earlier: Game) => boolean}
 */
export function continues(game, earlier) {
  if (earlier.ending) return game.text === earlier.text;
  const isSameOpening = termsOf(game).swap2 === termsOf(earlier).swap2;
  return isSameStart(game, earlier) && isSameOpening && startsWith(game.actions, earlier.actions);
}

/**
 * Whether resigning and draws are offered. Plain tic-tac-toe is over too soon to need them.
 * @type {(game: Game) => boolean}
 */
export const canEndEarly = (game) =>
  !isOver(game) && game.moves.length > 0 && (game.clock !== null || !isThreeByThree(game));

/**
 * A rematch starts where the game did, unless that is a set-up that is already over.
 * @type {(game: Game) => Game}
 */
export function rematchStart(game) {
  const [again, terms] = [gameAt(game.start), termsOf(game)];
  const isAfresh = isOver(again) || terms.swap2;
  return isAfresh
    ? emptyGame(game.board, game.first, terms)
    : readyToPlay(matchOf(again, { clock: terms.clock ?? undefined }));
}
