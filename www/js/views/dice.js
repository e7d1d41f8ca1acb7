/** The dice view: one roll, and the experiment. */

/** @import { Experiment, Roll } from "../logic/state.js" */
/** @import { Texts } from "../texts/en.js" */
/** @import { View } from "./actions.js" */
import { experimentText } from "../texts/commentary.js";
import { byId, html, onChange, onClicks, setAttributes, setText, show } from "./dom.js";
import { die } from "./drawing.js";
import { numberForm } from "./numbers.js";

const MAX_FACES = 100_000_000;

/** @type {(roll: Roll | null, texts: Texts) => void} */
function drawRoll(roll, texts) {
  if (!roll) return;
  const faces = setAttributes(byId("faces"), { "aria-label": roll.faces.join(" ") });
  faces.style.setProperty("--across", String(Math.ceil(Math.sqrt(roll.faces.length))));
  faces.replaceChildren(...roll.faces.map(die));
  setText("roll-total", texts.rollTotal(roll.total, roll.doubles));
}

/**
 * The chart is a table whose cells draw their own bars.
 * @type {(experiment: Experiment | null, texts: Texts) => void}
 */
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
  onClicks({ "leave-dice": actions.showGame });
  const translateRoll = numberForm("roll", (read) => {
    const dice = read("roll-dice");
    if (dice) actions.roll(dice);
  });
  const translateTrial = numberForm("trial", (read) => {
    const dice = read("trial-dice");
    const rolls = dice && read("trial-rolls", Math.floor(MAX_FACES / dice));
    if (dice && rolls) actions.runExperiment({ dice, rolls });
  });

  const [redrawRoll, redrawChart] = [onChange(drawRoll), onChange(drawChart)];
  return (state, texts) => {
    translateRoll(texts);
    translateTrial(texts);
    redrawRoll(state.roll, texts);
    redrawChart(state.experiment, texts);
    setText("trial-summary", experimentText(state, texts));
  };
}
