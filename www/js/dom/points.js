import { html } from "./elements.js";

/**
 * A number of points for the score or the top 10. Programs read those, so the text has a hyphen, which the style
 * draws as a minus sign.
 * @type {(points: number) => (Node | string)[]}
 */
export const pointsFigure = (points) =>
  points < 0 ? [html("span", { class: "minus" }, html("span", {}, "-")), String(-points)] : [String(points)];
