/**
 * What the browser prints wherever a board is shown: the game or the puzzle, with nothing of the coach's. Any other
 * view leaves the printout empty, and is printed as it stands.
 */

/** @import { DiagramOptions } from "../core/bindings.js" */
/** @import { Game } from "../core/game.js" */
/** @import { CreateView } from "../dom/view.js" */
/** @import { State } from "../logic/state.js" */
/** @import { Study } from "../logic/study.js" */
/** @import { Texts } from "../texts/en.js" */
/** @import { Facts } from "./game-facts.js" */
import { diagramOf, inLook } from "../core/diagrams.js";
import { gameAtNode, mainGame, ROOT } from "../core/tree.js";
import { html } from "../dom/elements.js";
import { figure } from "../dom/files.js";
import { byId } from "../dom/ids.js";
import { hasMarks, isDense } from "../logic/game.js";
import { isAtBoard, viewOf } from "../logic/mode.js";
import { lookChoiceIn, lookIn, shownGame } from "../logic/state.js";
import { taskFigure } from "../modes/puzzles/worksheet.js";
import { boardName, sentences } from "../texts/phrases.js";
import { matchFacts, studyFacts } from "./game-facts.js";
import { listTree, movesOf } from "./printed-moves.js";

const MOST_SMALL_DIAGRAMS = 12;
/** A record's names may be of any length. */
const LONGEST_FACT = 500;

/** @type {(tag: string, text: string) => HTMLElement} */
const fact = (tag, text) => html(tag, { dir: "auto" }, text.slice(0, LONGEST_FACT));

/** @type {(game: Game, facts: Facts, svg: string, moves: string[], texts: Texts) => HTMLElement[]} */
const gameSheet = (game, { players, event, result }, svg, moves, texts) => [
  fact("h2", players || texts.labels.title),
  fact("p", event),
  fact("p", sentences(`${boardName(game, texts)}.`, result)),
  html("div", { class: isDense(game) ? "large" : "small" }, figure(svg)),
  html("ol", {}, ...moves.map((move) => html("li", {}, move))),
];

/**
 * A step has a small diagram of its own if it has marks or labels, or if a set-up replaces its position.
 * @type {(study: Study, options: DiagramOptions, texts: Texts) => HTMLElement[]}
 */
function studySheet(study, options, texts) {
  const [{ tree }, words] = [study, texts.diagrams];
  const { moves, notes, isWhole } = listTree(tree, texts);
  const paragraphs = notes.flatMap(({ name, comment, sideLines }) => [
    ...(comment ? [html("p", {}, html("b", {}, name), " ", comment)] : []),
    ...sideLines.map((line) =>
      html("p", { class: "side-line" }, sentences(name && words.insteadOf(name), line)),
    ),
  ]);
  const figures = notes
    .filter(({ node }, index) => {
      const next = notes[index + 1]?.node;
      return (
        next &&
        (node.marks.length + node.labels.length > 0 ||
          (next.isSetup && (index > 0 || hasMarks(gameAtNode(tree, ROOT)))))
      );
    })
    .slice(0, MOST_SMALL_DIAGRAMS)
    .map(({ node, name }) => figure(tree.diagram(node.id, options), name));
  if (!isWhole) paragraphs.push(html("p", {}, words.cutShort));
  return [
    ...gameSheet(mainGame(tree), studyFacts(study, texts), tree.diagram(undefined, options), moves, texts),
    html("h3", {}, paragraphs.length > 0 ? words.notes : ""),
    ...paragraphs,
    html("section", { class: "positions" }, ...figures),
  ];
}

/** @type {(state: State, texts: Texts) => HTMLElement[]} */
function printoutOf(state, texts) {
  const view = viewOf(state.mode);
  if (!isAtBoard(view) || state.mode.kind === "rules") return [];
  if (view.kind === "puzzle" && view.attempt)
    return [taskFigure(view.attempt.puzzle, "", { look: lookChoiceIn(state), texts })];
  const [game, options] = [shownGame(state), { ...inLook(lookIn(state)), numbers: true }];
  if (view.kind === "analysis") return studySheet(view.study, options, texts);
  return gameSheet(game, matchFacts(state, texts), diagramOf(game, options), movesOf(game, texts), texts);
}

/** @type {CreateView} */
export function printingView() {
  const printout = byId("printout");
  /** @type {() => HTMLElement[]} */
  let compose = () => [];

  addEventListener("beforeprint", () => {
    if (!printout.querySelector(".sheets")) printout.replaceChildren(...compose());
  });
  // A phone fires `afterprint` before it has drawn the sheets, so they stay until the player does something else.
  for (const type of ["click", "keydown", "popstate"])
    addEventListener(type, () => printout.replaceChildren(), { capture: true });

  return (state, texts) => {
    compose = () => printoutOf(state, texts);
  };
}
