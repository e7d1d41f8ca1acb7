/** What the element tells the page, and in what order. npm/board.d.ts documents the events. */

/** @import { Action } from "../core/bindings.js" */
/** @import { Game } from "../core/game.js" */
/** @import { Play } from "./exercise.js" */
import { isOver, nameOf, winnerOf } from "../logic/game.js";

/** @typedef {[type: string, detail: { position?: string, [field: string]: unknown }]} BoardEvent */
/** @typedef {{ play: Play, events: BoardEvent[] }} Change */
/** @typedef {"reader" | "script" | "computer"} Actor */

/** @type {(game: Game) => BoardEvent[]} */
export function endEvents(game) {
  const { line, position, ending } = game;
  if (!isOver(game)) return [];
  return [["end", { winner: winnerOf(game), line: [...line], position, ...(ending && { by: ending.by }) }]];
}

/** @type {(before: Game, action: Action, after: Game, actor: Actor) => BoardEvent[]} */
export function actionEvents({ turn: mark }, action, after, actor) {
  const by = { byComputer: actor === "computer", ...(actor === "script" && { byScript: true }) };
  if (action === "pass") return endEvents(after);
  if (typeof action !== "number") return [["choice", { choice: action, ...by }]];
  const move = { cell: action, name: nameOf(after, action), mark, ...by, position: after.position };
  return [["move", move], ...endEvents(after)];
}

/**
 * Fires events one at a time, so that all listeners hear them in the order in which they happened, even if one
 * listener answers a move with another. `positionchange` comes last, with the position as it then is.
 */
export class EventQueue {
  /**
   * The first is being fired.
   * @type {BoardEvent[]}
   */
  #waiting = [];
  #knownPosition;
  #fire;
  #position;

  /**
   * @param {(...event: BoardEvent) => void} fire
   * @param {() => string} position Gives the board's present one.
   */
  constructor(fire, position) {
    this.#fire = fire;
    this.#position = position;
    this.#knownPosition = position();
  }

  /** The position in the event that is being fired. An earlier listener may have moved the board on from it. */
  get firingPosition() {
    return this.#waiting[0]?.[1].position;
  }

  /** Notes that the page needs no word of the present position, because it has set that itself. */
  markPositionKnown() {
    this.#knownPosition = this.#position();
  }

  /** @param {BoardEvent[]} events */
  send(events) {
    const isFiring = this.#waiting.length > 0;
    this.#waiting.push(...events);
    if (isFiring) return;
    for (let event = this.#next(); event; event = this.#next()) {
      this.#fire(...event);
      this.#waiting.shift();
    }
  }

  #next() {
    if (this.#waiting.length === 0 && this.#position() !== this.#knownPosition) {
      this.markPositionKnown();
      this.#waiting.push(["positionchange", { position: this.#knownPosition }]);
    }
    return this.#waiting[0];
  }
}
