/** @import { Puzzle } from "./bindings.js" */
import { puzzleOfTheDay, puzzles } from "./bindings.js";

/** @type {Puzzle[] | undefined} */
let unpacked;

/** Easiest first. It is read when it is first wanted, which for most players is never. */
export function collection() {
  unpacked ??= puzzles();
  return unpacked;
}

/**
 * By the player's own calendar.
 * @type {(date: Date) => Puzzle}
 */
export const puzzleOn = (date) => puzzleOfTheDay(date.getFullYear(), date.getMonth() + 1, date.getDate());
