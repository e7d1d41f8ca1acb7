/** The move list: a column for X and one for O, with a row of buttons wherever other lines branch off. */

/** @import { GameTree, Review } from "../../core/bindings.js" */
/** @import { Game } from "../../core/game.js" */
/** @import { NodeId } from "../../core/tree.js" */
/** @import { AnalysisMode } from "../../logic/mode.js" */
/** @import { Texts } from "../../texts/en.js" */
/** @import { Item, Row } from "./listing.js" */
import { mainGame, nodeAt, ROOT } from "../../core/tree.js";
import { html, onChange, setAttributes } from "../../dom/elements.js";
import { byId, setText, show } from "../../dom/ids.js";
import { MARKS } from "../../logic/game.js";
import { gameNodes, gameThrough } from "../../logic/lines.js";
import { reviewedMoves } from "./findings.js";
import { listedPart, rowsOf } from "./listing.js";
import { moveName } from "./position-words.js";

/** The signs of printed games. */
const GRADE_SIGNS = { mistake: "?", slip: "?!", good: "!" };

/** @typedef {keyof typeof GRADE_SIGNS} Grade */
/** @typedef {{ button: HTMLElement, label: string }} Entry `label` is what a screen reader says, less the grade. */

/**
 * The grade of each move that has one, by the move's index.
 * @type {(findings: Review) => Map<number, Grade>}
 */
function gradesOf({ mistakes, remarks }) {
  /** @type {Map<number, Grade>} */
  const grades = new Map(remarks.map(({ index, praise }) => [index, praise ? "good" : "slip"]));
  for (const { index } of mistakes) grades.set(index, "mistake");
  return grades;
}

/** @type {(item: Item, game: Game, texts: Texts) => Entry} */
function entryOf({ node, number, isMain }, game, texts) {
  const { id, move, mover, isSetup, comment } = node;
  const { coach } = texts;
  const content =
    move === null
      ? [isSetup ? coach.setup : coach.note]
      : [html("small", { "data-numbered": mover }, String(number)), ` ${moveName(game, move, texts)}`];
  const attributes = { type: "button", tabindex: -1, value: id, "data-mover": mover };
  const button = html("button", { ...attributes, "data-line": isMain ? "main" : "side" }, ...content);
  if (comment) button.append(html("i", { class: "commented" }));
  const words = [
    button.textContent,
    mover && texts.sides[mover],
    !isMain && coach.sideLine,
    comment && coach.hasComment,
  ];
  return { button, label: words.filter(Boolean).join(", ") };
}

/**
 * The list scrolls alone, so that the board stays where it is.
 * @type {(list: HTMLElement, button: HTMLElement) => void}
 */
function reveal(list, button) {
  const branches = button.nextElementSibling?.matches(".branches") ? button.nextElementSibling : button;
  const [outer, { top }] = [list.getBoundingClientRect(), button.getBoundingClientRect()];
  list.scrollTop += Math.min(
    top - outer.top,
    Math.max(branches.getBoundingClientRect().bottom - outer.bottom, 0),
  );
}

/**
 * The move on the board is the list's tab stop, and the arrow keys reach the rest. They do not step past the end
 * of a line, so the first move that was tried there is a second tab stop.
 * @type {(goTo: (node: NodeId) => void) => (analysis: AnalysisMode, texts: Texts) => void}
 */
export function createMoveList(goTo) {
  const list = byId("move-list");
  /** @type {Map<NodeId, Entry>} */
  let entries = new Map();
  /** @type {HTMLElement | undefined} */
  let tabStop;

  list.addEventListener("click", ({ target }) => {
    const pressed = target instanceof Element ? target.closest("button") : null;
    if (pressed) goTo(Number(pressed.value));
  });

  /** @type {(row: Row, game: Game, texts: Texts) => HTMLElement[]} */
  function drawRow({ step, branches }, game, texts) {
    /** @param {Item} item */
    function buttonFor(item) {
      const entry = entryOf(item, game, texts);
      entries.set(item.node.id, entry);
      return entry.button;
    }
    const own = step ? [buttonFor(step)] : [];
    if (branches.length === 0) return own;
    const title = step ? texts.coach.instead : texts.coach.afterEnd;
    const buttons = branches.map(buttonFor);
    if (!step) buttons[0]?.setAttribute("tabindex", "0");
    const attributes = { class: "branches", role: "group", "aria-label": title };
    return [...own, html("div", attributes, html("span", { "aria-hidden": true }, title), ...buttons)];
  }

  /** @type {(tree: GameTree, leaf: NodeId, page: number, texts: Texts) => void} */
  const drawLine = onChange((tree, leaf, page, texts) => {
    entries = new Map();
    const game = mainGame(tree);
    for (const mark of MARKS) setText(`moves-of-${mark}`, texts.sides[mark]);
    list.replaceChildren(...rowsOf(tree, leaf, page).flatMap((row) => drawRow(row, game, texts)));
  });

  /** @type {(drawn: Map<NodeId, Entry>, analysis: AnalysisMode, texts: Texts) => void} */
  function drawGrades(drawn, { study: { tree }, node, review, hidesCoach }, texts) {
    const grades = hidesCoach ? null : gradesOf(review.findings);
    const reviewed = gameNodes(tree, node).slice(1, reviewedMoves(review, gameThrough(tree, node)) + 1);
    const indexes = new Map(reviewed.map((id, index) => [id, index]));
    for (const [id, { button, label }] of drawn) {
      const grade = grades?.get(indexes.get(id) ?? -1);
      setAttributes(button, {
        "aria-label": grade ? `${label}, ${texts.coach.grades[grade]}` : label,
        "data-grade": grade ?? null,
        "data-sign": grade ? GRADE_SIGNS[grade] : null,
      });
    }
  }

  /** @type {(button: HTMLElement | undefined, isCurrent: boolean, hadFocus: boolean) => void} */
  function drawTabStop(button, isCurrent, hadFocus) {
    const before = tabStop;
    tabStop = button;
    if (before && before !== button) setAttributes(before, { tabindex: -1, "aria-current": null });
    if (!button) return;
    setAttributes(button, { tabindex: 0, "aria-current": isCurrent ? "step" : null });
    if (button === before) return;
    // Measuring now would lay out the whole page in the middle of drawing it.
    requestAnimationFrame(() => reveal(list, button));
    if (hadFocus) button.focus({ preventScroll: true });
  }

  return (analysis, texts) => {
    const { study, node, walk } = analysis;
    const hadFocus = list.contains(document.activeElement);
    const { leaf, page } = listedPart(study.tree, node);
    show("game-record", nodeAt(study.tree, ROOT).children.length > 0);
    drawLine(study.tree, leaf, page, texts);
    drawGrades(entries, analysis, texts);
    const { button } = entries.get(node) ?? entries.values().next().value ?? {};
    drawTabStop(button, !walk && node !== ROOT, hadFocus);
  };
}
