/** @import { Mark, Toss, Value } from "../core/bindings.js" */
/** @import { Game } from "../core/game.js" */

/**
 * What a mode puts on the board and around it. The views draw it, and the announcer says it.
 * @typedef {object} Scene
 * @property {Game} game
 * @property {string} status
 * @property {Mark | null} statusMark Drawn beside the status.
 * @property {string} remark What the coach has to say, if anything.
 * @property {string} [stakes] What the round is worth.
 * @property {Toss | null} [toss]
 * @property {boolean} [isOpen] The player may move.
 * @property {boolean} [isBusy] The computer is to move.
 * @property {boolean} [isMistake] The last move was one.
 * @property {{ cell: number, mark: Mark } | null} [advice]
 * @property {number | null} [preview] The cell that a second touch would take.
 * @property {Record<number, Value>} [values]
 */

export {};
