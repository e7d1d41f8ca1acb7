/** The graph of the game. X's chances go up and O's down: proofs as solid bars, estimates as a dashed line. */

/** @import { Explanation, Knowledge, Mistake } from "../../core/bindings.js" */
/** @import { Game } from "../../core/game.js" */
/** @import { AnalysisMode } from "../../logic/mode.js" */
/** @import { Texts } from "../../texts/en.js" */
import { verdictsAlong } from "../../core/coach.js";
import { onChange, setAttributes, svg } from "../../dom/elements.js";
import { byId, show } from "../../dom/ids.js";
import { isOver, moverAt, sharedMoves, winnerOf } from "../../logic/game.js";
import { shownIn } from "../../logic/mode.js";
import { reviewedMoves } from "./findings.js";
import { gameIn } from "./logic.js";

/** Each position is one unit wide. X's win is at the top, 0, and O's at the bottom. */
const HEIGHT = 100;
const MIDDLE = HEIGHT / 2;
/** The room that an estimate may use, so that none reaches as far as a proof. */
const ESTIMATE_SPAN = 0.85 * HEIGHT;

/**
 * Who is proven to win, or else X's chance.
 * @typedef {"X" | "O" | "draw" | number | null} Point
 */

/** @type {(game: Game, ply: number, known: Explanation | null) => Point} */
function pointAt(game, ply, known) {
  if (ply === game.moves.length && isOver(game)) return winnerOf(game) ?? "draw";
  if (!known || known.value === "draw") return known && "draw";
  if (known.value !== "unknown") return moverAt(game, known.value === "win" ? ply : ply + 1);
  const chance = known.estimate ?? 0.5;
  return moverAt(game, ply) === "X" ? chance : 1 - chance;
}

/** @type {(points: Point[], mistakes: number[]) => SVGElement[]} */
function shapesOf(points, mistakes) {
  /** @type {(kind: string, piece: (point: Point, x: number) => string | false) => SVGElement} */
  const path = (kind, piece) => svg("path", { class: kind, d: points.map(piece).filter(Boolean).join("") });
  return [
    svg("path", { class: "axis", d: `M0 ${MIDDLE}H${points.length}` }),
    path("proven-X", (point, x) => point === "X" && `M${x} ${MIDDLE}V0h1V${MIDDLE}z`),
    path("proven-O", (point, x) => point === "O" && `M${x} ${MIDDLE}V${HEIGHT}h1V${MIDDLE}z`),
    path("proven-draw", (point, x) => point === "draw" && `M${x} ${MIDDLE}h1`),
    path("estimated", (point, x) => {
      if (typeof point !== "number") return false;
      const y = MIDDLE + (0.5 - point) * ESTIMATE_SPAN;
      const start = typeof points[x - 1] === "number" ? "" : `M${x} ${y}`;
      return `${start}L${x + 0.5} ${y}${typeof points[x + 1] === "number" ? "" : "h.5"}`;
    }),
    ...["slip-rim", "slip"].map((kind) =>
      path(kind, (_, x) => mistakes.includes(x) && `M${x + 0.5} ${MIDDLE}v0`),
    ),
  ];
}

/**
 * To a screen reader it is a slider. Its keys are those of the whole view, in keys.js.
 * @type {(goToMove: (count: number) => void) => (analysis: AnalysisMode, texts: Texts) => void}
 */
export function createGraph(goToMove) {
  const slider = byId("graph");
  const [shapes, cursor] = [svg("g", {}), svg("path", { class: "cursor" })];
  const picture = svg("svg", { preserveAspectRatio: "none", "aria-hidden": true }, shapes, cursor);
  slider.append(picture);

  let positions = 1;
  slider.addEventListener("click", ({ clientX }) => {
    const { left, width } = picture.getBoundingClientRect();
    const count = Math.floor(((clientX - left) / width) * positions);
    goToMove(Math.min(Math.max(count, 0), positions - 1));
  });

  /** @type {(game: Game, knowledge: Knowledge, mistakes: Mistake[], reviewed: number) => void} */
  function drawShapes(game, knowledge, mistakes, reviewed) {
    const points = verdictsAlong(knowledge, game).map((known, ply) => pointAt(game, ply, known));
    const dots = mistakes.filter(({ index }) => index < reviewed).map(({ index }) => index + 1);
    positions = points.length;
    setAttributes(picture, { viewBox: `0 0 ${positions} ${HEIGHT}` });
    shapes.replaceChildren(...shapesOf(points, dots));
  }
  const redrawShapes = onChange(drawShapes);

  return (analysis, texts) => {
    const [game, shown, { knowledge, review }] = [gameIn(analysis), shownIn(analysis), analysis];
    const hasGraph = game.isJudged && game.moves.length > 0;
    show("game-graph", hasGraph);
    if (!hasGraph) return;
    const count = sharedMoves(shown, game);
    redrawShapes(game, knowledge, review.findings.mistakes, reviewedMoves(review, game));
    setAttributes(cursor, { d: `M${count + 0.5} 0V${HEIGHT}` });
    setAttributes(slider, {
      "aria-valuemax": game.moves.length,
      "aria-valuenow": count,
      "aria-valuetext": texts.coach.gameStep(count, game.moves.length),
    });
  };
}
