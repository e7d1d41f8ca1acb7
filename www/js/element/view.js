/** The inside of the element: the page's board, with a caption and a live region of its own. */

/** @import { Glyph } from "../board/drawing.js" */
/** @import { Choose } from "../board/input.js" */
/** @import { Decision, Scene } from "../logic/scene.js" */
/** @import { Texts } from "../texts/en.js" */
/** @import { Exercise, Fault } from "./exercise.js" */
import { createBoard } from "../board/board.js";
import { markIcon } from "../board/drawing.js";
import { html, onChange, setAttributes } from "../dom/elements.js";
import { isOver, isThreeByThree, lastCell } from "../logic/game.js";
import { createClockFaces } from "../views/clock-faces.js";
import { createDecisionRow } from "../views/decision-row.js";
import { onDigitKey } from "../views/digit-keys.js";
import { announce, boardNews } from "../views/news.js";
import { pictureOf } from "../views/picture.js";
import { hasMoved } from "./exercise.js";
import { faultText, sceneOf } from "./scene.js";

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
  const caption = html(
    "div",
    { class: "caption", part: "caption" },
    turn,
    html("p", {}, status, remark),
    again,
  );
  const decisions = html("div", { class: "decisions", part: "decisions" });
  const clocks = html("div", { class: "clocks", part: "clocks" });
  const fault = html("p", { class: "fault" });
  const liveRegion = html("div", { class: "spoken", role: "log", "aria-live": "polite" });
  const frame = html("div", { class: "frame" }, stage, caption, decisions, clocks, fault, liveRegion);
  return { frame, stage, caption, decisions, clocks, turn, status, remark, again, fault, liveRegion };
}

/**
 * @param {ShadowRoot} root
 * @param {{ choose: Choose, decide: (decision: Decision) => void, restart: () => void }} actions
 * @returns {(shown: Exercise | Fault, texts: Texts) => void}
 */
export function createView(root, { choose, decide, restart }) {
  const { frame, stage, caption, decisions, clocks, turn, status, remark, again, fault, liveRegion } =
    createParts();
  const board = createBoard(stage, choose);
  root.adoptedStyleSheets = [sharedStyle()];
  root.append(frame);

  /** @type {Scene | null} */
  let scene = null;

  onDigitKey(
    frame,
    () => scene !== null && isThreeByThree(scene.game),
    (digit) => {
      board.focus(digit - 1);
      choose(digit - 1, false);
    },
  );
  again.addEventListener("click", () => {
    // The button is about to vanish, and the focus must not go with it.
    board.focus((scene && lastCell(scene.game)) ?? 0);
    restart();
  });

  const drawClocks = createClockFaces(clocks, liveRegion);
  const drawDecisions = createDecisionRow(decisions, (decision) => {
    board.focus((scene && lastCell(scene.game)) ?? 0);
    decide(decision);
  });
  const drawTurn = onChange((/** @type {Glyph | null} */ mark, /** @type {Glyph | null} */ black) =>
    turn.replaceChildren(...(mark ? [markIcon(mark, black)] : [])),
  );

  /** @type {(exercise: Exercise, texts: Texts) => Scene} */
  function draw(exercise, texts) {
    const next = sceneOf(exercise, texts);
    board.draw(pictureOf(next, texts, exercise.look));
    drawTurn(next.statusMark, exercise.look.black);
    status.textContent = next.status;
    remark.textContent = next.remark;
    again.textContent = texts.labels.tryAgain;
    again.hidden = exercise.readonly || !isOver(exercise.game) || !hasMoved(exercise);
    // A page may hold many boards, so none speaks as it appears.
    if (scene) announce(liveRegion, boardNews(scene, next, texts));
    drawDecisions(next.decisions);
    clocks.hidden = exercise.game.clock === null;
    drawClocks({ ...exercise, opponent: exercise.level && texts.levels[exercise.level] }, texts);
    return next;
  }

  return (shown, texts) => {
    const isFault = "fault" in shown;
    setAttributes(frame, { lang: texts.language });
    for (const part of [stage, caption, decisions, clocks]) part.hidden = isFault;
    fault.hidden = !isFault;
    fault.textContent = isFault ? faultText(shown, texts) : "";
    scene = isFault ? null : draw(shown, texts);
  };
}
