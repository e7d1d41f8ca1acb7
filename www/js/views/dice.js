/** The dice view: one roll, and the experiment. */

/** @import { Experiment, Roll, State } from "../logic/state.js" */
/** @import { Texts } from "../texts/en.js" */
/** @import { View } from "./actions.js" */
import { byId, html, onChange, onClicks, onSubmit, setAttributes, setText, show } from "./dom.js";
import { die } from "./drawing.js";
import { readNumber } from "./numbers.js";

const MAX_FACES = 100_000_000;

/** @type {(state: State, texts: Texts) => string} */
export function experimentText({ trial, experiment }, texts) {
  if (trial) return texts.experimenting;
  return experiment ? texts.experimented(experiment.mean, experiment.deviation) : texts.experimentIntro;
}

/** @type {(roll: Roll | null, texts: Texts) => void} */
function drawRoll(roll, texts) {
  if (!roll) return;
  const faces = setAttributes(byId("faces"), { "aria-label": roll.faces.join(" ") });
  faces.style.setProperty("--across", String(Math.ceil(Math.sqrt(roll.faces.length))));
  faces.replaceChildren(...roll.faces.map(die));
  setText("roll-total", texts.rollTotal(roll.total, roll.doubles));
}

/** The chart is a table whose cells draw their own bars. @type {(experiment: Experiment | null, texts: Texts) => void} */
function drawChart(experiment, texts) {
  show("chart", experiment !== null);
  if (!experiment) return;
  const { counts } = experiment;
  const fair = counts.reduce((sum, count) => sum + count) / counts.length;

  /** @type {(kind: string, count: number) => HTMLElement} */
  function bar(kind, count) {
    const cell = html("td", { class: kind }, texts.number(Math.round(count * 10) / 10));
    cell.style.setProperty("--share", String(count / Math.max(...counts)));
    return cell;
  }
  const rows = counts.map((count, index) => {
    const face = html(
      "th",
      { scope: "row" },
      die(index + 1),
      html("span", { class: "spoken" }, String(index + 1)),
    );
    return html("tr", {}, face, bar("rolled", count), bar("fair", fair));
  });
  byId("chart-rows").replaceChildren(...rows);
}

/** @type {View} */
export function diceView(actions) {
  /** @type {Texts} */
  let shownTexts;
  onClicks({ "leave-dice": actions.showGame });
  onSubmit("roll-form", () => {
    const dice = readNumber("roll-dice", "roll-fault", shownTexts);
    if (dice) actions.roll(dice);
  });
  onSubmit("trial-form", () => {
    const dice = readNumber("trial-dice", "trial-fault", shownTexts);
    const rolls = dice && readNumber("trial-rolls", "trial-fault", shownTexts, Math.floor(MAX_FACES / dice));
    if (dice && rolls) actions.runExperiment({ dice, rolls });
  });

  const [redrawRoll, redrawChart] = [onChange(drawRoll), onChange(drawChart)];
  return (state, texts) => {
    shownTexts = texts;
    redrawRoll(state.roll, texts);
    redrawChart(state.experiment, texts);
    setText("trial-summary", experimentText(state, texts));
  };
}
