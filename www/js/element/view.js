/** The inside of the element: the page's board, with a caption and a live region of its own. */

/** @import { Glyph } from "../board/drawing.js" */
/** @import { Scene } from "../logic/scene.js" */
/** @import { Texts } from "../texts/en.js" */
/** @import { Fault } from "./attributes.js" */
/** @import { Exercise } from "./exercise.js" */
/** @import { Session } from "./session.js" */
import { createBoard } from "../board/board.js";
import { markIcon } from "../board/drawing.js";
import { html, onChange, setAttributes } from "../dom/elements.js";
import { isThreeByThree, lastCell } from "../logic/game.js";
import { createClockFaces } from "../views/clock-faces.js";
import { createDecisionRow } from "../views/decision-row.js";
import { onDigitKey } from "../views/digit-keys.js";
import { announce, boardNews } from "../views/news.js";
import { pictureOf } from "../views/picture.js";
import { canTryAgain } from "./changes.js";
import { createHelpRow } from "./help-row.js";
import { isChecking } from "./puzzle.js";
import { sceneOf } from "./scene.js";
import { createStepRow } from "./step-row.js";
import { faultText } from "./words.js";

/** @type {CSSStyleSheet | undefined} */
let styleSheet;

/** All boards share one. Unlike a `<style>`, it needs nothing of the host page's Content-Security-Policy. */
function sharedStyle() {
  if (!styleSheet) {
    styleSheet = new CSSStyleSheet();
    styleSheet.replaceSync(ELEMENT_STYLE);
  }
  return styleSheet;
}

function createParts() {
  const stage = html("div", { class: "stage" });
  const [turn, status, remark] = [
    html("span", { class: "turn" }),
    html("b"),
    html("span", { class: "muted" }),
  ];
  const again = html("button", { type: "button", part: "again" });
  /** A fault takes the place of all these. */
  const sections = {
    stage,
    caption: html("div", { class: "caption", part: "caption" }, turn, html("p", {}, status, remark), again),
    decisions: html("div", { class: "decisions", part: "decisions" }),
    help: html("div", { class: "tools", part: "help" }),
    steps: html("div", { class: "tools", part: "steps" }),
    clocks: html("div", { class: "clocks", part: "clocks" }),
  };
  const fault = html("p", { class: "fault" });
  const liveRegion = html("div", { class: "spoken", role: "log", "aria-live": "polite" });
  const frame = html("div", { class: "frame" }, ...Object.values(sections), fault, liveRegion);
  return { frame, sections, turn, status, remark, again, fault, liveRegion };
}

/**
 * @param {ShadowRoot} root
 * @param {Session} session
 * @returns {(shown: Exercise | Fault, texts: Texts) => void}
 */
export function createView(root, session) {
  const { frame, sections, turn, status, remark, again, fault, liveRegion } = createParts();
  const { stage, decisions, help, steps, clocks } = sections;
  const board = createBoard(stage, (cell, unsure) => session.choose(cell, unsure));
  root.adoptedStyleSheets = [sharedStyle()];
  root.append(html("div", { class: "ruler" }), frame);

  /** @type {Scene | null} */
  let scene = null;
  let wasChecking = false;

  /** For a button that is about to vanish, since the focus must not go with it. */
  const focusBoard = () => board.focus((scene && lastCell(scene.game)) ?? 0);

  onDigitKey(
    frame,
    () => scene !== null && isThreeByThree(scene.game),
    (digit) => {
      board.focus(digit - 1);
      session.choose(digit - 1, false);
    },
  );
  again.addEventListener("click", () => {
    focusBoard();
    session.tryAgain();
  });

  const drawClocks = createClockFaces(clocks, liveRegion);
  const drawHelp = createHelpRow(help, (ask) => session.help(ask));
  const drawSteps = createStepRow(steps, stage, (count) => session.stepBy(count));
  const drawDecisions = createDecisionRow(decisions, ({ action }) => {
    focusBoard();
    if (action !== null) session.decide(action);
  });
  const drawTurn = onChange((/** @type {Glyph | null} */ mark, /** @type {Glyph | null} */ black) =>
    turn.replaceChildren(...(mark ? [markIcon(mark, black)] : [])),
  );

  /** @type {(exercise: Exercise, texts: Texts) => Scene} */
  function draw(exercise, texts) {
    const { game, look, level, isLocked } = exercise;
    const next = sceneOf(exercise, texts);
    board.draw(pictureOf(next, texts, look));
    drawTurn(next.statusMark, look.black);
    status.textContent = next.status;
    remark.textContent = next.remark;
    again.textContent = texts.labels.tryAgain;
    again.hidden = !canTryAgain(exercise);
    // A page may hold many boards, so none speaks as it appears, or as its puzzle turns out to be sound.
    const isAppearing =
      !scene ||
      (wasChecking && scene.game.position === next.game.position && !frame.matches(":focus-within"));
    if (!isAppearing) announce(liveRegion, boardNews(scene, next, texts));
    wasChecking = isChecking(exercise);
    drawDecisions(next.decisions);
    drawHelp(exercise, texts);
    drawSteps(exercise, texts);
    clocks.hidden = game.clock === null;
    const opponent = level ? texts.levels[level] : texts.match.opponent;
    drawClocks({ ...exercise, opponent: isLocked ? opponent : null }, texts);
    return next;
  }

  return (shown, texts) => {
    const isFault = "fault" in shown;
    setAttributes(frame, { lang: texts.language });
    for (const section of Object.values(sections)) section.hidden = isFault;
    fault.hidden = !isFault;
    fault.textContent = isFault ? faultText(shown, texts) : "";
    scene = isFault ? null : draw(shown, texts);
  };
}
