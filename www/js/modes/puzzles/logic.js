/** The collection, as the list groups it. */

/** @import { Puzzle, Theme } from "../../core/bindings.js" */
import { collection } from "../../core/puzzles.js";

/** @typedef {keyof typeof MOST_MOVES | "defend" | Theme} Group */

/** The groups of wins, each with the most moves that it takes. */
const MOST_MOVES = { one: 1, two: 2, three: 3, four: 4, long: 6, longest: Infinity };

const WINS = /** @type {(keyof typeof MOST_MOVES)[]} */ (Object.keys(MOST_MOVES));

/** @type {Group[]} */
export const GROUPS = [...WINS, "defend", "forbiddenBlock", "avoidFoul"];

/** @type {(puzzle: Puzzle) => Group | undefined} */
const groupOf = ({ goal, moves, theme }) =>
  theme ?? (goal === "win" ? WINS.find((group) => moves <= MOST_MOVES[group]) : goal);

/** @type {(group: Group) => Puzzle[]} */
export const puzzlesIn = (group) => collection().filter((puzzle) => groupOf(puzzle) === group);
