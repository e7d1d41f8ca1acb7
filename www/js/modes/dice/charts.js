/** The experiment's charts. Each is a table whose cells draw their own bars. */

/** @import { Bin } from "../../core/bindings.js" */
/** @import { Texts } from "../../texts/en.js" */
import { die } from "../../dom/die.js";
import { html } from "../../dom/elements.js";

/** @typedef {{ heading: (Node | string)[], count: number, expected: number }} Row */

/** @type {(rows: Row[], texts: Texts) => HTMLElement[]} */
function chartRows(rows, texts) {
  const longest = Math.max(...rows.flatMap(({ count, expected }) => [count, expected]));

  /** @type {(kind: string, count: number) => HTMLElement} */
  function bar(kind, count) {
    const cell = html("td", { class: kind }, texts.number(Math.round(count * 10) / 10));
    cell.style.setProperty("--share", String(count / longest));
    return cell;
  }
  return rows.map(({ heading, count, expected }) =>
    html("tr", {}, html("th", { scope: "row" }, ...heading), bar("rolled", count), bar("fair", expected)),
  );
}

/** @type {(counts: number[], texts: Texts) => HTMLElement[]} */
export function faceRows(counts, texts) {
  const expected = counts.reduce((sum, count) => sum + count) / counts.length;
  const rows = counts.map((count, index) => {
    const name = html("span", { class: "spoken" }, String(index + 1));
    return { heading: [die(index + 1), name], count, expected };
  });
  return chartRows(rows, texts);
}

/** @type {(bins: Bin[], texts: Texts) => HTMLElement[]} */
export const totalRows = (bins, texts) =>
  chartRows(
    bins.map(({ from, to, ...counts }) => ({
      heading: [from === to ? `${from}` : html("span", { class: "range" }, `${from}–${to}`)],
      ...counts,
    })),
    texts,
  );
