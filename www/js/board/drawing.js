/** Marks and boards as SVG. A cell is 100 units wide. */

import { svg } from "../dom/elements.js";

/** @typedef {"X" | "O"} Glyph */
/** @typedef {{ rows: number, columns: number, flipped?: boolean }} Size A flipped board has row 1 at the bottom. */

/**
 * A stroke through cells that lie in a line.
 * @typedef {{ cells: number[], mark: Glyph }} Strike
 */

/** Each starts from the centre of its cell. */
const STROKES = { X: "m-23-23 46 46m0-46-46 46", O: "m0-26a26 26 0 0 0 0 52a26 26 0 0 0 0-52" };

/** The shapes with which a record annotates a cell. They frame its mark, so that they cannot be taken for one. */
const SHAPES = {
  circle: "M50 8a42 42 0 0 0 0 84a42 42 0 0 0 0-84",
  square: "M11 11h78v78h-78z",
  triangle: "M50 8 93 88H7z",
  cross: "M8 8l20 20M92 8 72 28M8 92l20-20M92 92 72 72M44 44l12 12m0-12-12 12",
  selected: "M4 4h92v92h-92z",
};

/** @typedef {keyof typeof SHAPES} Shape */

/** How far a strike runs past the centres of its end cells. */
const OVERSHOOT = 36;

/**
 * Where a cell is drawn, counted from the top left. The same sum gives the cell at a place.
 * @type {(size: Size, cell: number) => number}
 */
export const placeOf = ({ rows, columns, flipped }, cell) =>
  flipped ? (rows - 1 - Math.floor(cell / columns)) * columns + (cell % columns) : cell;

/** @type {(size: Size, cell: number) => [number, number]} */
export function centre(size, cell) {
  const place = placeOf(size, cell);
  return [(place % size.columns) * 100 + 50, Math.floor(place / size.columns) * 100 + 50];
}

/** @type {(size: Size) => string} */
export const viewBox = ({ rows, columns }) => `0 0 ${columns * 100} ${rows * 100}`;

/**
 * With a length of 1, one animation draws any stroke in.
 * @type {(kind: string, d: string) => SVGElement}
 */
const stroke = (kind, d) => svg("path", { class: kind, d, pathLength: 1 });

/** @type {(mark: Glyph) => SVGElement} */
export const markIcon = (mark) =>
  svg(
    "svg",
    { viewBox: "0 0 100 100", "aria-hidden": true },
    stroke(`mark-${mark}`, `M50 50${STROKES[mark]}`),
  );

/** @type {(shape: Shape) => SVGElement} */
export const shapeIcon = (shape) =>
  svg(
    "svg",
    { class: `shape ${shape}`, viewBox: "0 0 100 100", "aria-hidden": true },
    svg("path", { d: SHAPES[shape] }),
  );

/**
 * The path of the lines between the cells.
 * @param {Size} size
 */
export function gridLines({ rows, columns }) {
  // The classic board has no frame, and its lines stop short like a hand's.
  const inset = rows === 3 && columns === 3 ? 4 : 0;
  /** @type {(cells: number, line: (at: number) => string) => string} */
  const between = (cells, line) =>
    Array.from({ length: cells - 1 }, (_, index) => line(index * 100 + 100)).join("");
  const across = between(rows, (y) => `M${inset} ${y}H${columns * 100 - inset}`);
  return across + between(columns, (x) => `M${x} ${inset}V${rows * 100 - inset}`);
}

/** @type {(size: Size, strike: Strike | null) => SVGElement[]} */
export function strikeThrough(size, strike) {
  const [first, last] = [strike?.cells[0], strike?.cells.at(-1)];
  if (!strike || first === undefined || last === undefined) return [];
  const [[x1, y1], [x2, y2]] = [centre(size, first), centre(size, last)];
  const angle = Math.atan2(y2 - y1, x2 - x1);
  const [dx, dy] = [Math.cos(angle) * OVERSHOOT, Math.sin(angle) * OVERSHOOT];
  return [
    stroke("highlighter", `M${x1} ${y1}L${x2} ${y2}`),
    stroke(`win-line mark-${strike.mark}`, `M${x1 - dx} ${y1 - dy}L${x2 + dx} ${y2 + dy}`),
  ];
}

/**
 * A whole board as one picture, which takes no input.
 * @type {(board: Size & { cells: (Glyph | null)[] }, strike: Strike | null, label: string) => SVGElement}
 */
export function boardPicture(board, strike, label) {
  const marks = Object.entries(STROKES).map(([mark, path]) => {
    const own = board.cells.map((held, cell) => (held === mark ? `M${centre(board, cell)}${path}` : ""));
    return stroke(`mark-${mark}`, own.join(""));
  });
  const attributes = { viewBox: viewBox(board), role: "img", "aria-label": label };
  return svg(
    "svg",
    attributes,
    stroke("grid-lines", gridLines(board)),
    ...strikeThrough(board, strike),
    ...marks,
  );
}
