/** Marks and boards as SVG. A cell is 100 units wide. */

import { svg } from "../dom/elements.js";

/** @typedef {"X" | "O"} Glyph */

/**
 * @typedef {object} Size
 * @property {number} rows
 * @property {number} columns
 * @property {boolean} [flipped] Row 1 is at the bottom.
 * @property {Glyph | null} [black] With one, the marks are stones on the intersections, and this one's are black.
 */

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

/** A stone, from the centre of its cell. */
const STONE = "m0-45a45 45 0 0 0 0 90a45 45 0 0 0 0-90";

/** How far a strike runs past the centres of its end cells. */
const OVERSHOOT = 36;

/** How far a long link's control point is from the straight line. The curve goes half as far. */
const BOW = 76;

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

/**
 * One side's marks or stones, at the centres of some cells.
 * @type {(mark: Glyph, black: Size["black"], centres: [number, number][]) => SVGElement}
 */
function marksAt(mark, black, centres) {
  const kind = black ? `stone ${mark === black ? "black" : "white"}` : `mark-${mark}`;
  return stroke(kind, centres.map((at) => `M${at}${black ? STONE : STROKES[mark]}`).join(""));
}

/** @type {(mark: Glyph, black: Size["black"]) => SVGElement} */
export const markIcon = (mark, black) =>
  svg("svg", { viewBox: "0 0 100 100", "aria-hidden": true }, marksAt(mark, black, [[50, 50]]));

/** @type {(shape: Shape) => SVGElement} */
export const shapeIcon = (shape) =>
  svg(
    "svg",
    { class: `shape ${shape}`, viewBox: "0 0 100 100", "aria-hidden": true },
    svg("path", { d: SHAPES[shape] }),
  );

/**
 * The path of the lines between the cells, or for stones through them.
 * @param {Size} size
 */
export function gridLines({ rows, columns, black }) {
  if (black) {
    const [right, bottom] = [columns * 100 - 50, rows * 100 - 50];
    const through = (/** @type {number} */ cells) =>
      Array.from({ length: cells }, (_, index) => index * 100 + 50);
    return [
      ...through(rows).map((y) => `M50 ${y}H${right}`),
      ...through(columns).map((x) => `M${x} 50V${bottom}`),
    ].join("");
  }
  // The classic board has no frame, and its lines stop short like a hand's.
  const inset = rows === 3 && columns === 3 ? 4 : 0;
  /** @type {(cells: number, line: (at: number) => string) => string} */
  const between = (cells, line) =>
    Array.from({ length: cells - 1 }, (_, index) => line(index * 100 + 100)).join("");
  const across = between(rows, (y) => `M${inset} ${y}H${columns * 100 - inset}`);
  return across + between(columns, (x) => `M${x} ${inset}V${rows * 100 - inset}`);
}

/**
 * The path of the star points of a board with stones: the centre, and one near each corner.
 * @param {Size} size
 */
export function starPoints({ rows, columns, black }) {
  const shorter = Math.min(rows, columns);
  if (!black || shorter < 7) return "";
  const inset = shorter < 13 ? 250 : 350;
  const [xs, ys] = [
    [inset, columns * 100 - inset],
    [inset, rows * 100 - inset],
  ];
  const corners = shorter < 9 ? [] : xs.flatMap((x) => ys.map((y) => [x, y]));
  const middle = rows % 2 === 1 && columns % 2 === 1 ? [[columns * 50, rows * 50]] : [];
  return [...corners, ...middle].map((at) => `M${at}h0`).join("");
}

/**
 * The path from the first of some cells in a line to the last, and a little past both.
 * @type {(size: Size, cells: number[], overshoot: number) => string}
 */
function lineAlong(size, cells, overshoot) {
  const [[x1, y1], [x2, y2]] = [centre(size, cells[0] ?? 0), centre(size, cells.at(-1) ?? 0)];
  const angle = Math.atan2(y2 - y1, x2 - x1);
  const [dx, dy] = [Math.cos(angle) * overshoot, Math.sin(angle) * overshoot];
  return `M${x1 - dx} ${y1 - dy}L${x2 + dx} ${y2 + dy}`;
}

/** @type {(size: Size, strike: Strike | null) => SVGElement[]} */
export function strikeThrough(size, strike) {
  if (!strike || strike.cells.length === 0) return [];
  return [
    stroke("highlighter", lineAlong(size, strike.cells, 0)),
    stroke(`win-line mark-${strike.mark}`, lineAlong(size, strike.cells, OVERSHOOT)),
  ];
}

/**
 * The threes, the fours or the overline that make a move a foul.
 * @type {(size: Size, lines: number[][]) => SVGElement[]}
 */
export const foulLines = (size, lines) =>
  lines.map((cells) => stroke("foul-line", lineAlong(size, cells, OVERSHOOT)));

/**
 * A link between the cells of each pair, with a dot at both ends. One that passes other cells bows out of their way.
 * @type {(size: Size, pairs: [number, number][]) => SVGElement[]}
 */
export const pairLinks = (size, pairs) =>
  pairs.map(([first, second]) => {
    const [from, to] = [centre(size, first), centre(size, second)];
    const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
    const bow = Math.max(Math.abs(dx), Math.abs(dy)) > 100 ? BOW / Math.hypot(dx, dy) : 0;
    const link = svg("path", { d: `M${from}q${dx / 2 - dy * bow} ${dy / 2 + dx * bow} ${dx} ${dy}` });
    return svg("g", { class: "paired" }, link, svg("path", { d: `M${from}h0M${to}h0` }));
  });

/**
 * A whole board as one picture, which takes no input.
 * @type {(board: Size & { cells: (Glyph | null)[] }, strike: Strike | null, label: string) => SVGElement}
 */
export function boardPicture(board, strike, label) {
  const marks = /** @type {const} */ (["X", "O"]).map((mark) => {
    const own = board.cells.flatMap((held, cell) => (held === mark ? [centre(board, cell)] : []));
    return marksAt(mark, board.black, own);
  });
  const attributes = {
    "data-black": board.black ?? null,
    viewBox: viewBox(board),
    role: "img",
    "aria-label": label,
  };
  return svg(
    "svg",
    attributes,
    stroke("grid-lines", gridLines(board)),
    ...marks,
    ...strikeThrough(board, strike),
  );
}
