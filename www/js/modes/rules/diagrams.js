/** Small boards that teach the coach's words. A dot marks each cell where X would play next. */

/** @import { Texts } from "../../texts/en.js" */
import { boardPicture, centre } from "../../board/drawing.js";
import { html, svg } from "../../dom/elements.js";

/** @type {Record<keyof Texts["rules"]["diagrams"], { rows: string[], line?: number[] }>} */
const DIAGRAMS = {
  line: { rows: ["XO.", "OX.", "..X"], line: [0, 4, 8] },
  fork: { rows: ["X*X", ".XO", "*OO"] },
  openThree: { rows: ["..O....", ".*XXX*.", "....O.."] },
};

/** @type {(texts: Texts) => HTMLElement[]} */
export const diagrams = (texts) =>
  Object.entries(texts.rules.diagrams).map(([name, { term, meaning, picture }]) => {
    const { rows, line } = DIAGRAMS[/** @type {keyof typeof DIAGRAMS} */ (name)];
    const [signs, columns] = [[...rows.join("")], rows[0]?.length ?? 0];
    const cells = signs.map((sign) => (sign === "X" || sign === "O" ? sign : null));
    const board = { rows: rows.length, columns, cells };
    const drawing = boardPicture(board, line ? { cells: line, mark: "X" } : null, picture);
    for (const [cell, sign] of signs.entries()) {
      const [cx, cy] = centre(board, cell);
      if (sign === "*") drawing.append(svg("circle", { cx, cy, r: 14 }));
    }
    return html("figure", {}, drawing, html("figcaption", {}, html("b", {}, term), " ", meaning));
  });
