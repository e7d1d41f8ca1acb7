/** The move list: the game, and under it each side line from where it leaves the game. */

/** @import { Review } from "../../core/bindings.js" */
/** @import { Game } from "../../core/game.js" */
/** @import { AnalysisMode } from "../../logic/mode.js" */
/** @import { Moves } from "../../logic/moves.js" */
/** @import { Texts } from "../../texts/en.js" */
import { html, onChange, setAttributes } from "../../dom/elements.js";
import { byId, show } from "../../dom/ids.js";
import { moverAt, nameOf } from "../../logic/game.js";
import { sharedLength, startsWith } from "../../logic/moves.js";
import { isPraise } from "./comments.js";

/** As in printed games. */
const GRADE_SIGNS = { mistake: "?", slip: "?!", good: "!" };

/** @typedef {keyof typeof GRADE_SIGNS} Grade */
/** @typedef {{ line: Moves, from: number, buttons: HTMLElement[] }} Row */

/** @type {(findings: Review) => Map<number, Grade>} */
function gradesOf({ mistakes, remarks }) {
  /** @type {Map<number, Grade>} */
  const grades = new Map(remarks.map(({ index, kind }) => [index, isPraise(kind) ? "good" : "slip"]));
  for (const { index } of mistakes) grades.set(index, "mistake");
  return grades;
}

/**
 * A button for the move at `index`, which is on `cell`.
 * @type {(game: Game, index: number, cell: number) => HTMLElement}
 */
const moveButton = (game, index, cell) =>
  html(
    "button",
    { type: "button", tabindex: -1 },
    html("small", { "data-numbered": moverAt(game, index) }, String(index + 1)),
    ` ${nameOf(game, cell)}`,
  );

/** @type {(row: Row, game: Game, grades: Map<number, Grade>, texts: Texts) => void} */
function labelRow({ from, buttons }, game, grades, texts) {
  for (const [place, button] of buttons.entries()) {
    const [index, grade] = [from + place, grades.get(from + place)];
    const label = [button.textContent, moverAt(game, index), grade && texts.coach.grades[grade]];
    setAttributes(button, {
      "aria-label": label.filter(Boolean).join(", "),
      "data-grade": grade ?? null,
      "data-sign": grade ? GRADE_SIGNS[grade] : null,
    });
  }
}

/**
 * It scrolls alone, so that the board stays where it is.
 * @type {(list: HTMLElement, button: HTMLElement) => void}
 */
function reveal(list, button) {
  const [outer, inner] = [list.getBoundingClientRect(), button.getBoundingClientRect()];
  list.scrollTop += Math.min(inner.top - outer.top, Math.max(inner.bottom - outer.bottom, 0));
}

/**
 * The list is one tab stop: the move on the board.
 * @type {(goTo: (line: Moves, count: number) => void) => (analysis: AnalysisMode, texts: Texts) => void}
 */
export function createMoveList(goTo) {
  const list = byId("move-list");
  /** @type {Row[]} */
  let rows = [];
  /** @type {HTMLElement | undefined} */
  let stop;

  list.addEventListener("click", ({ target }) => {
    const pressed = target instanceof Element ? target.closest("button") : null;
    const row = pressed && rows.find(({ buttons }) => buttons.includes(pressed));
    if (row) goTo(row.line, row.from + row.buttons.indexOf(pressed) + 1);
  });

  /** @type {(game: Game, line: Moves, from: number) => Row} */
  function rowOf(game, line, from) {
    const buttons = line.slice(from).map((cell, place) => moveButton(game, from + place, cell));
    return { line, from, buttons };
  }

  const drawGame = onChange((/** @type {Game} */ game) => {
    rows = [rowOf(game, game.moves, 0)];
    byId("game-moves").replaceChildren(...(rows[0]?.buttons ?? []));
  });
  const drawGrades = onChange(
    (/** @type {Game} */ game, /** @type {Review} */ findings, /** @type {Texts} */ texts) => {
      if (rows[0]) labelRow(rows[0], game, gradesOf(findings), texts);
    },
  );
  const drawSideLines = onChange(
    (/** @type {Game} */ game, /** @type {Moves[]} */ lines, /** @type {Texts} */ texts) => {
      const sideRows = lines.map((line) => rowOf(game, line, sharedLength(line, game.moves)));
      for (const row of sideRows) labelRow(row, game, new Map(), texts);
      rows = [...rows.slice(0, 1), ...sideRows];
      byId("side-lines").replaceChildren(...sideRows.map(({ buttons }) => html("li", {}, ...buttons)));
      show("side-lines-title", lines.length > 0);
    },
  );

  /** @type {(analysis: AnalysisMode) => HTMLElement | undefined} */
  function currentButton({ shown: { moves }, path }) {
    const holding = rows.filter(({ line, from }) => moves.length > from && startsWith(line, moves));
    const row = holding.find(({ line }) => line === path) ?? holding[0];
    return row?.buttons[moves.length - row.from - 1];
  }

  return (analysis, texts) => {
    const { game, findings, sideLines } = analysis;
    const hadFocus = list.contains(document.activeElement);
    drawGame(game);
    drawGrades(game, findings, texts);
    drawSideLines(game, sideLines, texts);

    const [before, current] = [stop, currentButton(analysis)];
    stop = current ?? (before?.isConnected ? before : rows[0]?.buttons[0]);
    if (before && before !== stop) setAttributes(before, { tabindex: -1, "aria-current": null });
    if (!stop) return;
    setAttributes(stop, { tabindex: 0, "aria-current": current ? "step" : null });
    if (stop === before) return;
    const button = stop;
    // Measuring now would lay out the whole page in the middle of drawing it.
    requestAnimationFrame(() => reveal(list, button));
    if (hadFocus) stop.focus({ preventScroll: true });
  };
}
