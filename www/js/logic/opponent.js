/** Who the player plays against. */

/** @import { Level } from "../core/bindings.js" */
import { levels } from "../core/bindings.js";
import { defaultLevelOn } from "../core/game.js";

/** @typedef {{ kind: "computer", level: Level } | { kind: "person" }} Opponent */

/** @type {(level: Level) => Opponent} */
export const computer = (level) => ({ kind: "computer", level });

/** @type {Opponent} */
export const PERSON = { kind: "person" };

/** @type {() => Opponent[]} */
export const allOpponents = () => [...levels().map(computer), PERSON];

/** @type {(board: string) => Opponent} */
export const defaultOpponentOn = (board) => computer(defaultLevelOn(board));

/**
 * The word for an opponent in links, in stored data and as the value of its option in the settings.
 * @type {(opponent: Opponent) => string}
 */
export const opponentWord = (opponent) => (opponent.kind === "computer" ? opponent.level : "none");

/** @type {(word: unknown) => Opponent | undefined} */
export const opponentCalled = (word) => allOpponents().find((opponent) => opponentWord(opponent) === word);
