import { svg } from "./elements.js";

/** The pips of each face, as places in a 3×3 grid. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** @type {(face: number) => SVGElement} */
export function die(face) {
  const pips = (PIPS[face - 1] ?? []).map((at) => `M${27 + (at % 3) * 23} ${27 + Math.floor(at / 3) * 23}h0`);
  const body = svg("rect", { x: 2, y: 2, width: 96, height: 96, rx: 20 });
  const attributes = { class: "die", viewBox: "0 0 100 100", "aria-hidden": true };
  return svg("svg", attributes, body, svg("path", { d: pips.join("") }));
}
