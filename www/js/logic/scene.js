/** @import { Action, Foul, Mark, Outcome, Toss, Value } from "../core/bindings.js" */
/** @import { Game } from "../core/game.js" */
/** @import { TreeNode } from "../core/tree.js" */
/** @import { Moves } from "./moves.js" */
import { moverAt } from "./game.js";

/** @typedef {{ value: Value, words: string, text: string }} Outlook What a move leads to. `text` fits its cell. */

/**
 * What a record says of the position, and the cells on which its lines go on.
 * @typedef {Pick<TreeNode, "comment" | "marks" | "labels"> & { branches: number[] }} Notes
 */

/**
 * A button under the board, with which a player answers what the match asks. One with no action declines.
 * @typedef {{ id: string, label: string, action: Action | null, by: Mark, isAdvised?: boolean }} Decision
 */

/**
 * What a mode puts on the board and around it. The views draw it, and the announcer says it.
 * @typedef {object} Scene
 * @property {Game} game
 * @property {string} status
 * @property {Outcome} [result] The player's result, if the game is not the round's.
 * @property {Mark | null} statusMark Drawn beside the status.
 * @property {{ text: string, value?: Value }} [verdict] Who wins from here. With one, the remark names the last move.
 * @property {string} remark What the coach has to say, if anything.
 * @property {string} [stakes] What the round is worth.
 * @property {{ text: string, isSpokenOnly?: boolean }} [connection] How a live game's friend and relay are doing.
 * @property {string} [offer] An offer of another game.
 * @property {"win" | "lose" | "draw"} [ending] How the page looks now that the game is over.
 * @property {Toss | null} [toss]
 * @property {boolean} [isOpen] The player may move.
 * @property {boolean} [isFree] Every cell can be pressed, as in an editor.
 * @property {boolean} [isBusy] The computer is to move.
 * @property {boolean} [namesCells] True if the text names cells, so coordinates must be shown.
 * @property {number} [mistake] The cell of a move that gave something away.
 * @property {{ cell: number, mark: Mark }} [played] The move that the player made here in their own game.
 * @property {Mark} [mover] The side that a press plays for, if it is not the side to move.
 * @property {{ cell: number, mark: Mark } | null} [advice]
 * @property {number} [litRow] Where a hint says to look.
 * @property {number | null} [preview] The cell that a second touch would take, or a forbidden one that was pressed.
 * @property {Foul[]} [forbidden] In place of the game's own.
 * @property {Decision[]} [decisions]
 * @property {Record<number, Value>} [values]
 * @property {Map<number, Outlook & { isBest: boolean }>} [bestMoves]
 * @property {Map<number, { number: number, mark: Mark }>} [numbered] On an empty cell, it is a ghost stone.
 * @property {number[]} [threatened] Where the last move threatens to play next.
 * @property {[number, number][]} [pairs] Those of a pairing.
 * @property {Notes} [notes]
 */

/**
 * Numbers the moves of a line that come after the first `from`.
 * @type {(game: Game, line: Moves, from: number) => Scene["numbered"]}
 */
export const numbered = (game, line, from) =>
  new Map(
    line
      .slice(from)
      .flatMap((move, index) =>
        move === "pass" ? [] : [[move, { number: index + 1, mark: moverAt(game, from + index) }]],
      ),
  );
