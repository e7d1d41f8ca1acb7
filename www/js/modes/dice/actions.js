/** @import { Experiment } from "../../core/bindings.js" */
/** @import { Trial } from "../../core/questions.js" */
/** @import { DiceMode } from "../../logic/mode.js" */
/** @import { State } from "../../logic/state.js" */
import { rollDice } from "../../core/dice.js";
import { isAtBoard, viewOf } from "../../logic/mode.js";
import { closeUntil } from "../../logic/state.js";

const FIRST_ROLL_DICE = 2;

/**
 * The dice lie as they were left.
 * @type {(state: State) => State}
 */
export function openDice(state) {
  const over = viewOf(state.mode);
  if (over.kind === "dice") return state;
  const left = state.closed.dice ?? { roll: rollDice(FIRST_ROLL_DICE), experiment: { stage: "idle" } };
  return { ...state, mode: { ...left, kind: "dice", over } };
}

/** @type {(state: State) => State} */
export const backToGame = (state) => closeUntil(state, isAtBoard);

/** @type {(state: State, changes: Partial<DiceMode>) => State} */
const changeDice = (state, changes) =>
  state.mode.kind === "dice" ? { ...state, mode: { ...state.mode, ...changes } } : state;

/** @type {(state: State, count: number) => State} */
export const roll = (state, count) => changeDice(state, { roll: rollDice(count) });

/** @type {(state: State, trial: Trial) => State} */
export const runExperiment = (state, trial) => changeDice(state, { experiment: { stage: "running", trial } });

/** @type {(state: State) => State} */
export const clearExperiment = (state) => changeDice(state, { experiment: { stage: "idle" } });

/** @type {(state: State, result: Experiment) => State} */
export function takeExperiment(state, result) {
  const { mode } = state;
  if (mode.kind !== "dice" || mode.experiment.stage !== "running") return state;
  return changeDice(state, { experiment: { stage: "done", trial: mode.experiment.trial, result } });
}
