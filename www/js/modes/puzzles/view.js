/** The list of puzzles. */

/** @import { Puzzle } from "../../core/bindings.js" */
/** @import { Controls, CreateView } from "../../dom/view.js" */
/** @import { Task } from "../../logic/mode.js" */
/** @import { State } from "../../logic/state.js" */
/** @import { Texts } from "../../texts/en.js" */
/** @import { Group } from "./logic.js" */
import { puzzleOn } from "../../core/puzzles.js";
import { html, onChange, setAttributes } from "../../dom/elements.js";
import { byId, onClicks, setText } from "../../dom/ids.js";
import { viewOf } from "../../logic/mode.js";
import { close, lookChoiceIn } from "../../logic/state.js";
import { continuePuzzles, openDailyPuzzle, openPuzzle } from "../puzzle/actions.js";
import { numberOf } from "../puzzle/logic.js";
import { GROUPS, puzzlesIn } from "./logic.js";
import { createPrintButton } from "./print-button.js";

/**
 * Adds a group to the list, and returns how to draw it. It is built once, so that it stays unfolded.
 * @param {Group} group
 * @param {(puzzle: Puzzle, series: Puzzle[]) => void} open
 * @param {Controls["ask"]} ask
 * @returns {(state: State, texts: Texts) => void}
 */
function addGroup(group, open, ask) {
  const series = puzzlesIn(group);
  const [name, count] = [html("b"), html("span", { class: "muted" })];
  const items = series.map((puzzle) => {
    const button = html("button", { type: "button", value: puzzle.position }, String(numberOf(puzzle)));
    button.addEventListener("click", () => open(puzzle, series));
    return { puzzle, button };
  });
  const buttons = html("div", {}, ...items.map(({ button }) => button));
  const printer = createPrintButton(ask);
  const summary = html("summary", {}, name, " ", count);
  byId("puzzle-groups").append(html("details", {}, summary, buttons, printer.element));

  const drawProgress = onChange((/** @type {string[]} */ solved, /** @type {Texts} */ { puzzles }) => {
    name.textContent = puzzles.groups[group];
    count.textContent = puzzles.solvedOf(
      series.filter(({ position }) => solved.includes(position)).length,
      series.length,
    );
    for (const { puzzle, button } of items) {
      const isSolved = solved.includes(puzzle.position);
      const label = puzzles.name(numberOf(puzzle), isSolved);
      setAttributes(button, { "data-solved": isSolved ? "" : null, "aria-label": label });
    }
  });

  return (state, texts) => {
    const isListed = viewOf(state.mode).kind === "puzzles";
    const [title, look] = [texts.puzzles.groups[group], lookChoiceIn(state)];
    printer.draw(isListed ? series : null, { title, look, texts });
    if (isListed) drawProgress(state.progress.solved, texts);
  };
}

/**
 * The list opens at the puzzle that was closed last, if its group is unfolded.
 * @param {Task | undefined} last
 */
function markHome(last) {
  const list = byId("puzzles");
  const button = last && list.querySelector(`[open] [value="${last.position}"]`);
  list.querySelector("[data-home]")?.removeAttribute("data-home");
  (button ?? byId("start-puzzles")).setAttribute("data-home", "");
}

/** @type {CreateView} */
export function puzzlesView({ bind, ask }) {
  const open = bind(openPuzzle);
  onClicks({
    "leave-puzzles": bind(close),
    "start-puzzles": bind(continuePuzzles),
    "daily-puzzle": bind(openDailyPuzzle),
  });

  /** @type {ReturnType<typeof addGroup>[] | undefined} */
  let groups;

  return (state, texts) => {
    const { mode, closed, progress } = state;
    const isListed = viewOf(mode).kind === "puzzles";
    if (isListed) groups ??= GROUPS.map((group) => addGroup(group, open, ask));
    for (const drawGroup of groups ?? []) drawGroup(state, texts);
    if (!isListed) return;
    setText("start-puzzles", progress.solved.length > 0 ? texts.puzzles.carryOn : texts.puzzles.start);
    markHome(closed.puzzle?.attempt?.puzzle);
    const isSolved = progress.solved.includes(puzzleOn(new Date()).position);
    setText("daily-puzzle", texts.puzzles.daily(isSolved));
    setAttributes(byId("daily-puzzle"), { "data-solved": isSolved ? "" : null });
  };
}
