/** The dice view: one roll, and the experiment. It is loaded on demand. */

/** @import { Roll } from "../../core/dice.js" */
/** @import { CreateView } from "../../dom/view.js" */
/** @import { DiceMode } from "../../logic/mode.js" */
/** @import { Texts } from "../../texts/en.js" */
import { die } from "../../dom/die.js";
import { onChange, setAttributes } from "../../dom/elements.js";
import { byId, onClicks, setText, show } from "../../dom/ids.js";
import { numberForm } from "../../dom/number-form.js";
import { viewOf } from "../../logic/mode.js";
import { close } from "../../logic/state.js";
import { backToGame, clearExperiment, roll, runExperiment } from "./actions.js";
import { faceRows, totalRows } from "./charts.js";
import { experimentText } from "./logic.js";

const MAX_DICE = 1000;
const MAX_FACES = 100_000_000;

/** @type {(roll: Roll, texts: Texts) => void} */
function drawRoll({ faces, total, doubles }, texts) {
  const picture = setAttributes(byId("faces"), { "aria-label": faces.join(" ") });
  picture.style.setProperty("--across", String(Math.ceil(Math.sqrt(faces.length))));
  picture.replaceChildren(...faces.map(die));
  setText("roll-total", texts.rollTotal(total, doubles));
}

/** @type {(experiment: DiceMode["experiment"], texts: Texts) => void} */
function drawExperiment(experiment, texts) {
  setText("trial-summary", experimentText(experiment, texts));
  show("chart", experiment.stage === "done");
  // The total of one die is its face.
  show("totals", experiment.stage === "done" && experiment.trial.dice > 1);
  if (experiment.stage !== "done") return;
  const { counts, totals = [] } = experiment.result;
  byId("chart-rows").replaceChildren(...faceRows(counts, texts));
  byId("totals-rows").replaceChildren(...totalRows(totals, texts));
}

/** On a phone the result is below the window. If not all of it fits, its summary does. */
function revealResult() {
  for (const id of ["chart", "trial-summary"]) byId(id).scrollIntoView({ block: "nearest" });
}

/** @type {CreateView} */
export function diceView({ bind }) {
  const [rollDice, run, clear] = [bind(roll), bind(runExperiment), bind(clearExperiment)];
  onClicks({ "leave-dice": bind(backToGame), "back-to-report": bind(close) });

  const rollForm = numberForm("roll", (read) => {
    const dice = read("roll-dice", MAX_DICE);
    if (dice) rollDice(dice);
  });
  const trialForm = numberForm("trial", (read) => {
    const dice = read("trial-dice", MAX_DICE);
    const rolls = dice && read("trial-rolls", Math.floor(MAX_FACES / dice));
    if (dice && rolls) run({ dice, rolls });
    else clear();
  });
  // A chart must not stand under numbers that it is not from.
  byId("trial-form").addEventListener("input", () => clear());

  const [redrawRoll, redrawExperiment] = [onChange(drawRoll), onChange(drawExperiment)];
  let wasRunning = false;

  return (state, texts) => {
    const view = viewOf(state.mode);
    if (view.kind !== "dice") return;
    const { stage } = view.experiment;
    rollForm.translate(texts);
    trialForm.translate(texts);
    show("back-to-report", view.over.kind === "report");
    redrawRoll(view.roll, texts);
    redrawExperiment(view.experiment, texts);
    if (wasRunning && stage === "done") revealResult();
    wasRunning = stage === "running";
  };
}
