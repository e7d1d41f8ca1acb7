/** Who the player plays against. */

/** @import { Level } from "../core/bindings.js" */
import { defaultLevelOn } from "../core/game.js";

/** @typedef {{ kind: "computer", level: Level } | { kind: "person" }} Opponent */

/**
 * Weakest first, on a large board.
 * @type {readonly Level[]}
 */
export const LEVELS = [
  "beginner",
  "easy",
  "classic",
  "relaxed",
  "casual",
  "fair",
  "keen",
  "steady",
  "careful",
  "medium",
  "clever",
  "tricky",
  "sharp",
  "tough",
  "hard",
  "master",
  "champion",
  "best",
];

/**
 * Those that every release has.
 * @type {readonly Level[]}
 */
export const FIRST_LEVELS = ["easy", "classic", "medium", "hard", "best"];

/** @type {(level: Level) => Opponent} */
export const computer = (level) => ({ kind: "computer", level });

/** @type {Opponent} */
export const PERSON = { kind: "person" };

export const OPPONENTS = [...LEVELS.map(computer), PERSON];

/** @type {(board: string) => Opponent} */
export const defaultOpponentOn = (board) => computer(defaultLevelOn(board));

/**
 * The word for an opponent in links, in stored data and as the value of its option in the settings.
 * @type {(opponent: Opponent) => string}
 */
export const opponentWord = (opponent) => (opponent.kind === "computer" ? opponent.level : "none");

/** @type {(word: unknown) => Opponent | undefined} */
export const opponentCalled = (word) => OPPONENTS.find((opponent) => opponentWord(opponent) === word);
