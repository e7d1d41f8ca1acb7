/** The analysis board's buttons and panels. */

/** @import { CreateView } from "../../dom/view.js" */
/** @import { AnalysisMode } from "../../logic/mode.js" */
/** @import { State } from "../../logic/state.js" */
/** @import { Texts } from "../../texts/en.js" */
import { setAttributes } from "../../dom/elements.js";
import { byId, enable, onClicks, setText, show } from "../../dom/ids.js";
import { nameOf } from "../../logic/game.js";
import { BOARDS } from "../../logic/settings.js";
import { close } from "../../logic/state.js";
import { createBoardChoice } from "../board-choice.js";
import { changeBoard, inAnalysis, returnToGame } from "./actions.js";
import { askWhy, endWalk, showBetter, tryMove } from "./asking.js";
import { otherHalf, showOtherHalf } from "./drawn.js";
import { betterMove, isAtWork, reviewedCount } from "./findings.js";
import { createGraph } from "./graph.js";
import { onStepKeys } from "./keys.js";
import { canTakeBack, createLineTools } from "./line-tools.js";
import { analysisIn, canAskWhy, gameIn, isOfRoundInPlay, showsGame } from "./logic.js";
import { createMoveList } from "./move-list.js";
import { canPlayOn, playOn } from "./play-on.js";
import { needsReview, startReview, stopReview } from "./reviewing.js";
import { isEmpty } from "./saved.js";
import { createBestMoves, createPraise } from "./shortlists.js";
import { alternativesIn, goTo, goToMove, stepBy, stepsLeft, switchLine } from "./stepping.js";
import { undo } from "./study/setting-up.js";
import { takeTool } from "./study/tools.js";
import { createStudyTools } from "./study/view.js";
import { toggleTask } from "./task.js";
import { createTaskPanel } from "./task-view.js";

/** They are dull to play, but are the largest boards on which the coach can prove five in a row a draw. */
const DRAWN_BOARDS = ["7x7x5", "8x8x5"];

/** @type {(analysis: AnalysisMode, texts: Texts, state: State) => void} */
function drawTools(analysis, texts, state) {
  const { back, forward } = stepsLeft(analysis);
  const better = betterMove(analysis);
  for (const id of ["step-first", "step-back"]) enable(id, back > 0);
  for (const id of ["step-forward", "step-last"]) enable(id, forward > 0);
  enable("why", canAskWhy(analysis) && analysis.review.leadsTo !== "why");
  enable("play-on", canPlayOn(analysis));
  setAttributes(byId("move-numbers"), { "aria-pressed": analysis.isNumbered });
  show("show-better", better !== null);
  if (better !== null) setText("show-better", texts.coach.showBetter(nameOf(gameIn(analysis), better)));
  const attacker = otherHalf(analysis);
  show("other-half", attacker !== null);
  if (attacker) setText("other-half", texts.proofs.askWhyNoWin(texts.sides[attacker]));
  const canReturn = !showsGame(analysis) || isOfRoundInPlay(state, analysis);
  // The row has room for few buttons, so this one gives its place to another while it has no use.
  show("back-to-line", canReturn || (better === null && !canTakeBack(analysis)));
  enable("back-to-line", canReturn);
}

/** @type {(analysis: AnalysisMode) => void} */
function drawReview(analysis) {
  const { game, findings } = analysis.review;
  show("reviewing", isAtWork(analysis.review));
  setAttributes(byId("review-progress"), { value: reviewedCount(findings), max: game.moves.length + 1 });
  show("start-review", needsReview(analysis));
}

/** On a phone the panels are below the board, and a press there would change what is out of sight. */
function revealBoardAfterPresses() {
  for (const id of ["best-moves", "move-list", "praised-moves", "move-numbers", "turning-tools"]) {
    byId(id).addEventListener("click", ({ target, detail }) => {
      const isPress = detail > 0 && target instanceof Element && target.closest("button");
      if (isPress) byId("status").scrollIntoView({ block: "nearest" });
    });
  }
}

/** @type {CreateView} */
export function analysisView({ bind, copyLink }) {
  /** @type {<Args extends unknown[]>(change: (analysis: AnalysisMode, ...args: Args) => AnalysisMode) => (...args: Args) => void} */
  const on = (change) => bind(inAnalysis(change));
  const [step, toMove, leave] = [on(stepBy), on(goToMove), bind(close)];
  /** @type {State | undefined} */
  let last;
  /** @type {Element | null} */
  let opener = null;

  onClicks({
    "step-first": () => step(-Infinity),
    "step-back": () => step(-1),
    "step-forward": () => step(1),
    "step-last": () => step(Infinity),
    why: on(askWhy),
    "show-better": on(showBetter),
    "other-half": on(showOtherHalf),
    "back-to-line": bind(returnToGame),
    "play-on": bind(playOn),
    "start-review": on(startReview),
    "stop-review": on(stopReview),
    "move-numbers": on((analysis) => ({ ...analysis, isNumbered: !analysis.isNumbered })),
    "copy-analysis-link": copyLink,
    "close-review"() {
      leave();
      if (opener instanceof HTMLElement) opener.focus();
    },
  });
  onStepKeys(byId("stage"), {
    isActive: () => last?.mode.kind === "analysis",
    hasAlternatives: () => last?.mode.kind === "analysis" && alternativesIn(last.mode).length > 1,
    step,
    switchLine: on(switchLine),
    undo: on(undo),
    escape: on((analysis) => (analysis.tool ? takeTool(analysis, null) : endWalk(analysis))),
  });
  revealBoardAfterPresses();
  const parts = [
    drawTools,
    drawReview,
    createBestMoves(on(tryMove)),
    createTaskPanel(on(toggleTask)),
    createGraph(toMove),
    createPraise(toMove),
    createMoveList(on(goTo)),
    createLineTools(bind),
  ];
  const drawStudyTools = createStudyTools(bind);
  const drawBoards = createBoardChoice("analysis-board", on(changeBoard), [...BOARDS, ...DRAWN_BOARDS]);

  return (state, texts) => {
    const analysis = analysisIn(state);
    if (analysis && !(last && analysisIn(last))) opener = document.activeElement;
    last = state;
    byId("game").classList.toggle("analysing", analysis !== null);
    for (const id of ["review-head", "analysis", "analysis-moves"]) show(id, analysis !== null);
    show("review-tools", analysis?.tool === null);
    drawStudyTools(analysis, texts);
    if (!analysis) return;
    for (const draw of parts) draw(analysis, texts, state);
    // The board can be changed until a move is made on it, so no work is lost.
    show("analysis-choices", isEmpty(analysis.study));
    drawBoards(gameIn(analysis).board, texts);
  };
}
