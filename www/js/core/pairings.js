/** Pairings, which are the reason for many draws: whatever one side takes, the other takes its partner. */

/** @import { Mark, Move, Pairing } from "./bindings.js" */
/** @import { Game } from "./game.js" */
import { pairing, pairingReply, pairsLeft } from "./bindings.js";
import { afterMove, gameAt, withGame } from "./game.js";

/**
 * A pairing, and the game's moves up to where it starts. The side that it stops is to move there.
 * @typedef {Pairing & { moves: Move[] }} PairingAhead
 */

/**
 * By the side that is stopped.
 * @typedef {Partial<Record<Mark, PairingAhead>>} Pairings
 */

/** Late in any drawn line a few pairs are enough, and they explain nothing about its start. */
const LEAST_PAIRS_AHEAD = 4;

/**
 * For each side, the first pairing that stops it along a drawn line.
 * @type {(position: string, line: number[]) => Pairings}
 */
export function pairingsAlong(position, line) {
  /** @type {Pairings} */
  const found = {};
  let game = gameAt(position);
  for (let ply = 0; ply <= line.length && !(found.X && found.O); ply++) {
    const { turn, moves } = game;
    const here = found[turn] ? null : withGame(game.position, (it) => pairing(it, turn === "X" ? "O" : "X"));
    if (here && (ply < 2 || here.pairs.length >= LEAST_PAIRS_AHEAD)) found[turn] = { ...here, moves };
    const cell = line[ply];
    if (cell !== undefined) game = afterMove(game, cell);
  }
  return found;
}

/** @type {(game: Game, pairing: Pairing) => [number, number][]} */
export const pairsLeftIn = ({ position }, found) => withGame(position, (game) => pairsLeft(game, found));

/**
 * The game after the defender's reply. In renju that is more than one move if Black then has to pass.
 * @type {(game: Game, pairing: Pairing) => Game}
 */
export function afterReply(game, found) {
  const cell = withGame(game.position, (it) => pairingReply(it, found));
  return cell === undefined ? game : afterReply(afterMove(game, cell), found);
}
