import { Dice } from "./bindings.js";

/** @typedef {{ faces: number[], total: number, doubles: boolean }} Roll */

/** @type {(count: number) => Roll} */
export function rollDice(count) {
  const dice = new Dice(count);
  const roll = { total: dice.roll(), faces: dice.getDieValues(), doubles: dice.hasDoubles() };
  dice.free();
  return roll;
}
