/** What each cell of the board shows. */

/** @import { Mark, Value } from "./game.js" */
/** @import { State } from "./state.js" */
import { other } from "./game.js";
import { shownMistake } from "./review.js";
import { activeRound, shownGame } from "./state.js";

/**
 * @typedef {object} Cell
 * @property {string} name
 * @property {Mark | null} mark
 * @property {Mark | null} ghost A mark that is only suggested or previewed.
 * @property {"last" | "mistake" | "advice" | "preview" | "aim" | null} note `aim` is in line with the preview.
 * @property {Exclude<Value, "unknown"> | null} value
 * @property {boolean} winning
 */

/** @type {(state: State) => Cell[]} */
export function shownCells(state) {
  const game = shownGame(state);
  const { hint, preview, values } = state.aids;
  const mistake = state.review && shownMistake(state.review);
  const advice = mistake?.better ?? (hint === "wanted" ? null : hint?.cell);
  const mover = mistake ? other(game.turn) : game.turn;

  /** @type {(a: number, b: number) => boolean} */
  const inLine = (a, b) =>
    a % game.columns === b % game.columns || Math.floor(a / game.columns) === Math.floor(b / game.columns);

  /** @type {(cell: number) => Cell["note"]} */
  function noteOn(cell) {
    if (cell === preview) return "preview";
    if (cell === advice) return "advice";
    if (cell === game.moves.at(-1)) return mistake ? "mistake" : "last";
    return preview !== null && inLine(cell, preview) ? "aim" : null;
  }

  return game.names.map((name, cell) => {
    const value = (activeRound(state).showValues && values[cell]) || "unknown";
    return {
      name,
      mark: game.cells[cell] ?? null,
      ghost: cell === preview || cell === advice ? mover : null,
      note: noteOn(cell),
      value: value === "unknown" ? null : value,
      winning: game.line.includes(cell),
    };
  });
}
