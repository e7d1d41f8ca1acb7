/** The attribute `marks`: cells, a colon, and a shape or a label, as in `a1,b2:circle c3:A`. */

/** @import { Shape } from "../core/bindings.js" */
/** @import { Game } from "../core/game.js" */
/** @import { Notes } from "../logic/scene.js" */
/** @import { WrongAttribute } from "./attributes.js" */
import { ifLegal } from "../core/game.js";
import { cellIn } from "./arguments.js";

/** @type {Shape[]} */
export const SHAPES = ["circle", "square", "triangle", "cross", "selected"];

/** No more fit a cell. A longer word is taken for a misspelt shape. */
export const LONGEST_LABEL = 3;

const SEPARATORS = /[\s,;]+/;

/** @type {(text: string, game: Game) => Notes | WrongAttribute} */
export function readMarks(text, game) {
  /** @type {Notes} */
  const notes = { comment: "", marks: [], labels: [], branches: [] };
  /** @type {number[]} */
  let cells = [];
  const items = text.replace(/:\s+/g, ":").split(SEPARATORS).filter(Boolean);
  for (const item of items) {
    const [name = "", sign] = item.split(/:(.*)/);
    const cell = ifLegal(() => cellIn(game, name));
    if (cell === null) return { fault: "markedCell", text: name || item };
    cells.push(cell);
    if (sign === undefined) continue;
    const shape = SHAPES.find((shape) => shape === sign.toLowerCase());
    if (shape) notes.marks.push(...cells.map((cell) => ({ cell, shape })));
    else if (sign === "" || [...sign].length > LONGEST_LABEL) return { fault: "marks", text: item };
    else notes.labels.push(...cells.map((cell) => ({ cell, text: sign })));
    cells = [];
  }
  return cells.length > 0 ? { fault: "marks", text: items.at(-1) ?? "" } : notes;
}
