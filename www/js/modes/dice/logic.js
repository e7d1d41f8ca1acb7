/** @import { Question } from "../../core/questions.js" */
/** @import { DiceMode } from "../../logic/mode.js" */
/** @import { Texts } from "../../texts/en.js" */
import { sentences } from "../../texts/phrases.js";

/** @type {(dice: DiceMode) => Question | null} */
export const diceQuestion = ({ experiment }) =>
  experiment.stage === "running" ? { kind: "experiment", trial: experiment.trial } : null;

/** @type {(experiment: DiceMode["experiment"], texts: Texts) => string} */
export function experimentText(experiment, texts) {
  if (experiment.stage !== "done") return texts.experiment[experiment.stage];
  const { trial, result } = experiment;
  return sentences(texts.trial(trial.dice, trial.rolls), texts.experimented(result.mean, result.deviation));
}

/** @type {(before: DiceMode | null, dice: DiceMode, texts: Texts) => string} */
export const diceNews = (before, { roll, experiment }, texts) =>
  sentences(
    roll !== before?.roll && texts.rollTotal(roll.total, roll.doubles),
    experiment !== before?.experiment && experiment.stage !== "idle" && experimentText(experiment, texts),
  );
