/** The player's own mistakes in their games, as puzzles. */

/** @import { Mark } from "../../core/bindings.js" */
/** @import { Game } from "../../core/game.js" */
/** @import { OwnMistake } from "../../core/mistakes.js" */
/** @import { PuzzleMode, Task } from "../../logic/mode.js" */
import { afterMove, rewound, threatsOf } from "../../core/game.js";
import { isCaro, isLegal, isOver, lastCell, moverAt, winnerOf } from "../../logic/game.js";

/** A mistake whose point takes no more plies than this is plain enough to start with, while the search goes on. */
const PLAIN_PLIES = 3;

/**
 * The only cell that stops the other side's line, if the last move threatened to complete one.
 * @type {(game: Game) => number | undefined}
 */
export function onlyBlock(game) {
  const { wins } = threatsOf(game);
  // In caro a five can be shut at its far end too, so more than one cell may stop it.
  return wins.length === 1 && !isCaro(game) ? wins.find((cell) => isLegal(game, cell)) : undefined;
}

/** @type {(game: Game) => boolean} */
const canWinAtOnce = (game) => game.legal.some((isOpen, cell) => isOpen && winnerOf(afterMove(game, cell)));

/**
 * The last line that the player left unblocked, where one move would have blocked it. It needs no search.
 * @type {(game: Game, mark: Mark) => Task[]}
 */
export function missedBlocks(game, mark) {
  for (let index = game.moves.length - 1; index > 0; index--) {
    const before = moverAt(game, index) === mark && rewound(game, index);
    const block = before && !isOver(before) ? onlyBlock(before) : undefined;
    if (before && block !== undefined && block !== game.moves[index] && !canWinAtOnce(before))
      return [
        { goal: "block", position: before.position, moves: 1, played: lastCell(rewound(game, index + 1)) },
      ];
  }
  return [];
}

/**
 * The series with what the search of one game has found at its end, simplest first. The first `reached` have been on
 * the board, and keep their places.
 * @type {(mode: PuzzleMode, reached: number, found: OwnMistake[], isDone: boolean) => Task[]}
 */
export function withMistakes({ series, unsearched: [game] }, reached, found, isDone) {
  const positions = new Set(found.map(({ puzzle }) => puzzle.position));
  const kept = series.filter(({ position }, index) => index < reached || !positions.has(position));
  const added = found
    .filter(({ puzzle }) => !kept.some(({ position }) => position === puzzle.position))
    .filter(({ plies }) => isDone || plies <= PLAIN_PLIES)
    .sort((a, b) => a.plies - b.plies);
  return [
    ...kept,
    ...added.map(({ puzzle, played, isTheirs }) => ({
      ...puzzle,
      played,
      isTheirs,
      look: game?.look,
      against: game?.against,
    })),
  ];
}
