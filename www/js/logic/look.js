/** How a board is drawn: which way up, and with X and O or with stones. Each game has a look of its own. */

/** @import { Mark } from "../core/bindings.js" */
/** @import { Game } from "../core/game.js" */
import { isCaro, isFiveInARow, isThreeByThree } from "./game.js";

/**
 * What the player has chosen. Settings, seats, studies and saved games all have these.
 * @typedef {object} LookChoice
 * @property {boolean} flipped Row 1 is at the bottom.
 * @property {boolean | null} stones Null leaves it to the game.
 * @property {string} [origin] Of a study or a saved game.
 */

/**
 * @typedef {object} Look
 * @property {boolean} flipped
 * @property {Mark | null} black The mark that is drawn as a black stone, or null if the board has X and O.
 */

/** @type {(choice: LookChoice) => Pick<LookChoice, "flipped" | "stones">} */
export const lookChoiceOf = ({ flipped, stones }) => ({ flipped, stones });

/**
 * Tic-tac-toe and caro are always played with X and O.
 * @type {(game: Game) => boolean}
 */
export const allowsStones = (game) => !isThreeByThree(game) && !isCaro(game);

/**
 * Renju and clubs' records have stones by default. Stones always have row 1 at the bottom, and the classic board,
 * which has no row numbers, never has.
 * @type {(choice: LookChoice, game: Game) => Look}
 */
export function lookOf({ flipped, stones, origin }, game) {
  const isClubs = game.rule === "renju" || (origin === "record" && flipped && isFiveInARow(game));
  const hasStones = allowsStones(game) && (stones ?? isClubs);
  return { flipped: hasStones || (flipped && !isThreeByThree(game)), black: hasStones ? game.black : null };
}

/**
 * The same look for a game that is not a record. It leaves stones to the game where that makes no difference, so
 * that the choice does not follow the player to other games.
 * @type {(choice: LookChoice, game: Game) => Pick<LookChoice, "flipped" | "stones">}
 */
export function plainChoice(choice, game) {
  const { black } = lookOf(choice, game);
  const usual = lookOf({ flipped: false, stones: null }, game);
  return { flipped: choice.flipped, stones: black === usual.black ? null : black !== null };
}

/**
 * What a saved file says of a game's way up. Without the note, it would open as a club's game does.
 * @type {(choice: LookChoice, game: Game) => { rowOneOnTop: boolean }}
 */
export const sgfDetails = (choice, game) => ({
  rowOneOnTop: !lookOf(choice, game).flipped && !isThreeByThree(game),
});
