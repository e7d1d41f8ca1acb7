/** The buttons of a puzzle, and `Try again` after a lost round. */

/** @import { CreateView } from "../../dom/view.js" */
/** @import { PuzzleMode } from "../../logic/mode.js" */
/** @import { Texts } from "../../texts/en.js" */
import { gameAt } from "../../core/game.js";
import { byId, enable, onClicks, setText, show } from "../../dom/ids.js";
import { close, lookChoiceIn } from "../../logic/state.js";
import { isolated } from "../../texts/phrases.js";
import { analyseShown } from "../analysis/actions.js";
import { createPrintButton } from "../puzzles/print-button.js";
import { canTryAgain, inAttempt, nextPuzzle, openMistakes } from "./actions.js";
import { askHint, askSolution, canHelp, retry } from "./attempt.js";
import { expectsMore, numberOf, puzzleAfter, puzzleIn } from "./logic.js";

/** @type {(mode: PuzzleMode, solved: string[], texts: Texts) => string} */
function titleOf({ attempt, isOwn, series }, solved, { puzzles }) {
  if (!attempt) return "";
  const { puzzle } = attempt;
  const move = gameAt(puzzle.position).moves.length + 1;
  if (isOwn)
    return puzzle.against ? puzzles.moveAgainst(isolated(puzzle.against), move) : puzzles.ownMove(move);
  if (series.length === 1) return puzzles.daily(solved.includes(puzzle.position));
  return puzzles.name(numberOf(puzzle), solved.includes(puzzle.position));
}

/** @type {(mode: PuzzleMode, hasMore: boolean, texts: Texts) => void} */
function drawTools({ attempt, isOwn }, hasMore, { puzzles }) {
  const step = attempt?.step.kind;
  for (const id of ["puzzle-hint", "puzzle-solution"]) enable(id, attempt !== null && canHelp(attempt));
  // `Next` gives way to `Skip`, so the focus returns to the board, and a double press skips nothing.
  show("next-puzzle", step === "solved");
  show("puzzle-retry", step === "refused");
  show("skip-puzzle", hasMore && attempt !== null && step !== "solved" && step !== "refused");
  setText("next-puzzle", hasMore ? puzzles.next : puzzles.done);
  setText("skip-puzzle", puzzles.skip);
  show("copy-puzzle-link", !isOwn);
}

/** @type {CreateView} */
export function puzzleView({ bind, copyLink, ask }) {
  const printer = createPrintButton(ask);
  byId("puzzle-panel").append(printer.element);
  onClicks({
    "try-again": bind(openMistakes),
    "puzzle-hint": bind(inAttempt(askHint)),
    "puzzle-solution": bind(inAttempt(askSolution)),
    "puzzle-retry": bind(inAttempt(retry)),
    "puzzle-analysis": bind(analyseShown),
    "skip-puzzle": bind(nextPuzzle),
    "next-puzzle": bind(nextPuzzle),
    "copy-puzzle-link": copyLink,
    "close-puzzle": bind(close),
  });

  return (state, texts) => {
    const mode = puzzleIn(state);
    show("try-again", canTryAgain(state));
    for (const id of ["close-puzzle", "puzzle-tools", "puzzle-panel"]) show(id, mode !== null);
    const mistakes = mode?.over.kind === "batch" && mode.attempt ? mode.series : null;
    printer.draw(mistakes, { title: texts.labels.myMistakes, look: lookChoiceIn(state), texts });
    if (!mode) return;
    drawTools(mode, puzzleAfter(state, mode) !== undefined || expectsMore(mode), texts);
    setText("puzzle-title", titleOf(mode, state.progress.solved, texts));
  };
}
