/** Marks, boards and dice as SVG. A cell, like a die, is 100 units wide. */

/** @import { Game, Mark } from "../logic/game.js" */
import { isThreeByThree, MARKS } from "../logic/game.js";
import { svg } from "./dom.js";

/** Each starts from the centre of its cell. */
const STROKES = { X: "m-23-23 46 46m0-46-46 46", O: "m0-26a26 26 0 0 0 0 52a26 26 0 0 0 0-52" };

/** The pips of each face, as places in a 3×3 grid. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** How far the winning stroke runs past the centres of its end cells. */
const OVERSHOOT = 36;

const ICON = { viewBox: "0 0 100 100", "aria-hidden": true };

/** @type {(game: Game, cell: number) => [number, number]} */
const centre = ({ columns }, cell) => [(cell % columns) * 100 + 50, Math.floor(cell / columns) * 100 + 50];

/** @type {(game: Game) => string} */
export const viewBox = ({ rows, columns }) => `0 0 ${columns * 100} ${rows * 100}`;

/**
 * With a length of 1, one animation draws any stroke in.
 * @type {(kind: string, d: string) => SVGElement}
 */
const stroke = (kind, d) => svg("path", { class: kind, d, pathLength: 1 });

/** @type {(mark: Mark) => SVGElement} */
export const markIcon = (mark) => svg("svg", ICON, stroke(`mark-${mark}`, `M50 50${STROKES[mark]}`));

/**
 * The path of the lines between the cells.
 * @param {Game} game
 */
export function gridLines(game) {
  const inset = isThreeByThree(game) ? 4 : 0;
  /** @type {(cells: number, line: (at: number) => string) => string} */
  const between = (cells, line) =>
    Array.from({ length: cells - 1 }, (_, index) => line(index * 100 + 100)).join("");
  const across = between(game.rows, (y) => `M${inset} ${y}H${game.columns * 100 - inset}`);
  return across + between(game.columns, (x) => `M${x} ${inset}V${game.rows * 100 - inset}`);
}

/**
 * The winning line, highlighted and struck through, or nothing.
 * @type {(game: Game) => SVGElement[]}
 */
export function winLine(game) {
  const [first, last] = [game.line[0], game.line.at(-1)];
  if (first === undefined || last === undefined) return [];
  const [[x1, y1], [x2, y2]] = [centre(game, first), centre(game, last)];
  const angle = Math.atan2(y2 - y1, x2 - x1);
  const [dx, dy] = [Math.cos(angle) * OVERSHOOT, Math.sin(angle) * OVERSHOOT];
  return [
    stroke("highlighter", `M${x1} ${y1}L${x2} ${y2}`),
    stroke(`win-line mark-${game.cells[first]}`, `M${x1 - dx} ${y1 - dy}L${x2 + dx} ${y2 + dy}`),
  ];
}

/** @type {(game: Game, label: string) => SVGElement} */
export function boardPicture(game, label) {
  const marks = MARKS.map((mark) => {
    const own = game.moves.filter((cell) => game.cells[cell] === mark);
    return stroke(`mark-${mark}`, own.map((cell) => `M${centre(game, cell)}${STROKES[mark]}`).join(""));
  });
  const attributes = { viewBox: viewBox(game), role: "img", "aria-label": label };
  return svg("svg", attributes, stroke("grid-lines", gridLines(game)), ...winLine(game), ...marks);
}

/** @type {(face: number) => SVGElement} */
export function die(face) {
  const pips = (PIPS[face - 1] ?? []).map((at) => `M${27 + (at % 3) * 23} ${27 + Math.floor(at / 3) * 23}h0`);
  const body = svg("rect", { x: 2, y: 2, width: 96, height: 96, rx: 20 });
  return svg("svg", { ...ICON, class: "die" }, body, svg("path", { d: pips.join("") }));
}
