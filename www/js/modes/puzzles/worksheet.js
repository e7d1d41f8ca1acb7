/** Puzzles on paper: sheets of tasks, and then a sheet of their answers. */

/** @import { Controls } from "../../dom/view.js" */
/** @import { LookChoice } from "../../logic/look.js" */
/** @import { Task } from "../../logic/mode.js" */
/** @import { Texts } from "../../texts/en.js" */
import { diagramOf, inLook } from "../../core/diagrams.js";
import { gameAt } from "../../core/game.js";
import { html } from "../../dom/elements.js";
import { figure, printSheets } from "../../dom/files.js";
import { nameOf } from "../../logic/game.js";
import { lookOf } from "../../logic/look.js";
import { textsFor } from "../../texts/languages.js";
import { boardName, sentences } from "../../texts/phrases.js";
import { attemptAt } from "../puzzle/attempt.js";
import { taskText } from "../puzzle/scene.js";

const TASKS_TO_A_SHEET = 6;

/**
 * @typedef {object} Worksheet
 * @property {string} title
 * @property {LookChoice} look Each puzzle is drawn as the board would draw it with this choice.
 * @property {Texts} texts
 */

/**
 * A puzzle's position with the task under it, and nothing of its answer.
 * @type {(task: Task, name: string, worksheet: Omit<Worksheet, "title">) => HTMLElement}
 */
export function taskFigure(task, name, { look: choice, texts }) {
  const game = gameAt(task.position);
  const look = lookOf(task.look ?? choice, game);
  const words = textsFor(texts.language, look.black);
  return figure(
    diagramOf(game, inLook(look)),
    html("b", {}, sentences(name, `${texts.turnOf(words.sides[game.turn])}. ${taskText(task, words)}.`)),
    html("p", {}, boardName(game, texts)),
  );
}

/**
 * The move to find and how the play goes on, and then the other first moves that are as good.
 * @type {(task: Task, name: string, line: number[], others: number[], texts: Texts) => HTMLElement}
 */
function answerLine({ position }, name, line, others, { diagrams }) {
  const game = gameAt(position);
  const [first, ...rest] = line.map((cell) => nameOf(game, cell));
  const also = others.filter((cell) => cell !== line[0]).map((cell) => nameOf(game, cell));
  const alternatives = also.length > 0 ? ` (${diagrams.also(also.join(", "))})` : "";
  return html("p", {}, html("b", {}, sentences(name, first)), ["", ...rest].join(", "), alternatives);
}

/**
 * The first moves that a short search proves to win as soon as the task asks.
 * @type {(task: Task, ask: Controls["ask"], signal?: AbortSignal) => Promise<number[]>}
 */
async function winningMoves({ goal, position, moves }, ask, signal) {
  if (goal !== "win") return [];
  const { best } = await ask({ kind: "bestMoves", position, pass: 1 }, { signal });
  return best.moves.flatMap(({ value, plies, variation: [cell] }) =>
    value === "win" && plies !== null && plies < 2 * moves ? (cell ?? []) : [],
  );
}

/**
 * Finds the answers, one at a time, and then opens the browser's print dialog. If the signal is aborted first, it
 * rejects and prints nothing.
 * @param {Task[]} tasks
 * @param {Worksheet} worksheet
 * @param {Controls["ask"]} ask
 * @param {{ signal?: AbortSignal, progress?: (done: number) => void }} [options]
 */
export async function printWorksheet(tasks, worksheet, ask, { signal, progress } = {}) {
  const [questions, answers] = /** @type {[HTMLElement[], HTMLElement[]]} */ ([[], []]);
  for (const [done, task] of tasks.entries()) {
    progress?.(done);
    const line =
      task.goal === "block"
        ? attemptAt(task).solution
        : (await ask({ kind: "solution", puzzle: task }, { signal })).line;
    questions.push(taskFigure(task, `${done + 1}.`, worksheet));
    answers.push(
      answerLine(task, `${done + 1}.`, line ?? [], await winningMoves(task, ask, signal), worksheet.texts),
    );
  }
  signal?.throwIfAborted();
  const { title, texts } = worksheet;
  const sheets = [];
  while (questions.length > 0)
    sheets.push(
      html("section", { class: "tasks" }, html("h2", {}, title), ...questions.splice(0, TASKS_TO_A_SHEET)),
    );
  const heading = html("h2", {}, `${texts.diagrams.answers}: ${title}`);
  printSheets([
    ...sheets,
    html("section", { class: "answers" }, heading, ...answers, html("p", {}, texts.diagrams.othersMayWork)),
  ]);
}
