/** What is said of a game with a friend, whichever way its moves travel. */

/** @import { Game } from "../../core/game.js" */
/** @import { Scene } from "../../logic/scene.js" */
/** @import { Texts } from "../../texts/en.js" */
import { isThreeByThree, nameOf } from "../../logic/game.js";
import { choiceText } from "../../texts/match-steps.js";
import { forcedPassText, goalText, sentences } from "../../texts/phrases.js";

/**
 * What a transport has to say.
 * @typedef {object} Words
 * @property {string} status
 * @property {string} remark
 * @property {Scene["connection"]} [connection]
 * @property {boolean} [isAsked] The remark is a question of the friend's, which comes before any other.
 * @property {boolean} [isDisputed] The board disagrees with the game that the device knows.
 */

/** @type {(game: Game, texts: Texts) => string} */
function lastMoveText(game, { friend: words }) {
  const move = game.moves.at(-1) ?? "pass";
  if (move === "pass") return words.passed;
  // The 3×3 board shows no coordinates, so a cell's name would mean nothing there.
  return isThreeByThree(game) ? words.moved : words.played(nameOf(game, move));
}

/**
 * What the friend has just done, for the player whose turn it now is. With `side`, which says what side they have,
 * it also gives the goal.
 * @type {(game: Game, side: string | false, texts: Texts) => string}
 */
export function turnText(game, side, texts) {
  const choice = choiceText(game, game.actor, texts);
  if (choice && game.actions.at(-1) !== game.moves.at(-1)) return choice;
  const news = forcedPassText(game, texts) || lastMoveText(game, texts);
  return sentences(news, choice || side, !choice && side && goalText(game, texts));
}
