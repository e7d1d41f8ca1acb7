/** The buttons under the board while a tool is in hand. */

/** @import { Mark } from "../../../core/bindings.js" */
/** @import { AnalysisMode, Pen, Tool } from "../../../logic/mode.js" */
/** @import { Bind } from "../../../logic/state.js" */
/** @import { Texts } from "../../../texts/en.js" */
import { chooser } from "../../../dom/chooser.js";
import { setAttributes } from "../../../dom/elements.js";
import { byId, enable, find, onClicks, setText, show } from "../../../dom/ids.js";
import { MARKS } from "../../../logic/game.js";
import { lookOf } from "../../../logic/look.js";
import { shownIn } from "../../../logic/mode.js";
import { textsFor } from "../../../texts/languages.js";
import { inAnalysis } from "../actions.js";
import { stepBy, stepsLeft } from "../stepping.js";
import { canChooseTurn, chooseTurn, clearBoard, diagramIn, undo } from "./setting-up.js";
import { takeTool } from "./tools.js";

/** @type {Pen[]} */
const PENS = ["letter", "circle", "square", "triangle", "cross"];

/**
 * By the id of its button.
 * @type {Record<string, Tool>}
 */
const TOOLS = {
  "place-X": { kind: "stones", mark: "X" },
  "place-O": { kind: "stones", mark: "O" },
  "remove-stones": { kind: "stones", mark: null },
  ...Object.fromEntries(PENS.map((pen) => [`draw-${pen}`, { kind: "marks", pen }])),
};

/** The button that opens each bar, and the tool that is then in hand. */
const OPENERS = {
  stones: { opener: "set-up", first: "place-X" },
  marks: { opener: "add-marks", first: "draw-letter" },
};

/** @type {(bind: Bind) => (analysis: AnalysisMode, texts: Texts) => void} */
export function createToolBar(bind) {
  const [take, step] = [bind(inAnalysis(takeTool)), bind(inAnalysis(stepBy))];
  /** @type {Tool | null} */
  let inHand = null;

  for (const [id, tool] of Object.entries(TOOLS)) onClicks({ [id]: () => take(tool) });
  for (const [kind, { opener, first }] of Object.entries(OPENERS)) {
    onClicks({
      [opener]() {
        if (inHand?.kind === kind) return take(null);
        take(TOOLS[first] ?? null);
        // On a phone the opener is far below the board.
        byId(first).focus({ preventScroll: true });
        byId("status").scrollIntoView({ block: "nearest" });
      },
    });
  }
  onClicks({
    "clear-board": bind(inAnalysis(clearBoard)),
    "marks-back": () => step(-1),
    "marks-forward": () => step(1),
    "undo-tool": bind(inAnalysis(undo)),
    "put-tool-away"() {
      const opener = inHand && byId(OPENERS[inHand.kind].opener);
      take(null);
      opener?.focus({ preventScroll: true });
    },
  });
  const drawTurn = chooser("side-to-move", {
    label: (/** @type {Mark} */ mark, texts) => texts.study.toMove(texts.sides[mark]),
    choose: bind(inAnalysis(chooseTurn)),
  });

  /** @type {(analysis: AnalysisMode, texts: Texts) => void} */
  function drawEditor(analysis, { language }) {
    const texts = textsFor(language, lookOf(analysis.study, shownIn(analysis)).black && "X");
    for (const mark of MARKS) setText(`place-${mark}`, texts.sides[mark]);
    drawTurn(MARKS, diagramIn(analysis).turn, texts);
    find("side-to-move", HTMLSelectElement).disabled = !canChooseTurn(analysis);
  }

  return (analysis, texts) => {
    const { tool, study } = analysis;
    inHand = tool;
    for (const [kind, { opener }] of Object.entries(OPENERS))
      setAttributes(byId(opener), { "aria-pressed": tool?.kind === kind });
    for (const id of ["stone-tools", "side-to-move"]) show(id, tool?.kind === "stones");
    for (const id of ["mark-tools", "marks-back", "marks-forward"]) show(id, tool?.kind === "marks");
    if (!tool) return;
    for (const [id, offered] of Object.entries(TOOLS))
      setAttributes(byId(id), { "aria-pressed": offered === tool });
    const { back, forward } = stepsLeft(analysis);
    enable("marks-back", back > 0);
    enable("marks-forward", forward > 0);
    enable("undo-tool", study.edits.length > 0);
    if (tool.kind === "stones") drawEditor(analysis, texts);
  };
}
