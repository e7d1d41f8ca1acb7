/** Actions of the dice view. */

/** @import { State, Trial } from "../logic/state.js" */
import { rollDice } from "../adapters/core.js";

/** @type {(state: State, count: number) => State} */
export const roll = (state, count) => ({ ...state, roll: rollDice(count) });

/** @type {(state: State) => State} */
export const showDice = (state) => ({
  ...state,
  view: "dice",
  notice: null,
  roll: state.roll ?? rollDice(2),
});

/** @type {(state: State, trial: Trial) => State} */
export const runExperiment = (state, trial) => ({ ...state, trial });
