/** @import { Mark, Outcome, Toss, Value } from "../core/bindings.js" */
/** @import { Game } from "../core/game.js" */
/** @import { Moves } from "./moves.js" */
import { moverAt } from "./game.js";

/** @typedef {{ value: Value, words: string, text: string }} Outlook What a move leads to. `text` fits its cell. */

/**
 * What a mode puts on the board and around it. The views draw it, and the announcer says it.
 * @typedef {object} Scene
 * @property {Game} game
 * @property {string} status
 * @property {Outcome} [result] For the player, if the game is not the round's.
 * @property {Mark | null} statusMark Drawn beside the status.
 * @property {{ text: string, value?: Value }} [verdict] Who wins from here. With one, the remark names the last move.
 * @property {string} remark What the coach has to say, if anything.
 * @property {string} [stakes] What the round is worth.
 * @property {string} [offer] Of another level.
 * @property {Toss | null} [toss]
 * @property {boolean} [isOpen] The player may move.
 * @property {boolean} [isBusy] The computer is to move.
 * @property {boolean} [namesCells] Its words do, so even the smallest board needs its axes.
 * @property {number} [mistake] The cell of one.
 * @property {{ cell: number, mark: Mark } | null} [advice]
 * @property {number} [litRow] Where a hint says to look.
 * @property {number | null} [preview] The cell that a second touch would take.
 * @property {Record<number, Value>} [values]
 * @property {Map<number, Outlook & { isBest: boolean }>} [bestMoves]
 * @property {Map<number, { number: number, mark: Mark }>} [numbered] On an empty cell, it is a ghost stone.
 * @property {number[]} [threatened] Where the last move threatens to play next.
 */

/**
 * Numbers the moves of a line that come after the first `from`.
 * @type {(game: Game, line: Moves, from: number) => Scene["numbered"]}
 */
export const numbered = (game, line, from) =>
  new Map(
    line.slice(from).map((cell, index) => [cell, { number: index + 1, mark: moverAt(game, from + index) }]),
  );
