/** What the board shows, and what is said around it, in a game with a friend. */

/** @import { Move } from "../../core/bindings.js" */
/** @import { Game } from "../../core/game.js" */
/** @import { FriendMode } from "../../logic/mode.js" */
/** @import { Scene } from "../../logic/scene.js" */
/** @import { State } from "../../logic/state.js" */
/** @import { Texts } from "../../texts/en.js" */
import { isOver, isThreeByThree, nameOf, other, statusMark } from "../../logic/game.js";
import { overlineText, sentences } from "../../texts/phrases.js";
import { canMove, conflictOf, isForFriend } from "./logic.js";

/** @type {(friend: FriendMode, texts: Texts) => string} */
function sendingText({ game, isUnsent }, { friend: words }) {
  if (isOver(game)) return words.sendEnding;
  if (game.moves.length === 0) return words.sendRematch;
  return isUnsent ? words.sendMove : words.waiting;
}

/** @type {(game: Game, move: Move, texts: Texts) => string} */
function lastMoveText(game, move, { friend: words }) {
  if (move === "pass") return words.passed;
  // The 3×3 board shows no coordinates, so a cell's name would mean nothing there.
  return isThreeByThree(game) ? words.moved : words.played(nameOf(game, move));
}

/** @type {(friend: FriendMode, texts: Texts) => string} */
function remarkText(friend, texts) {
  const { game, mark, preview } = friend;
  const last = game.moves.at(-1);
  if (preview !== null) return texts.touchAgain(nameOf(game, preview));
  if (isForFriend(friend)) return sendingText(friend, texts);
  if (last === undefined) return isOver(game) ? "" : sentences(texts.youAre(mark), texts.friend.begin);
  const news = lastMoveText(game, last, texts);
  return isOver(game) ? news : sentences(news, texts.youAre(mark), texts.goal(game.toWin, game.exact));
}

/** @type {(friend: FriendMode, texts: Texts) => string} */
function statusText(friend, texts) {
  const result = friend.game.results[friend.mark];
  if (result === "notend") return isForFriend(friend) ? texts.friend.theirTurn : texts.status.yours;
  // A loss arrives in a link, and the one who opens that may be the winner who sent it.
  return result === "lose" ? texts.winsOf(other(friend.mark)) : texts.status[result];
}

/** @type {(state: State, friend: FriendMode, texts: Texts) => Scene} */
export function friendScene(state, friend, texts) {
  const { game, mark, preview } = friend;
  const [conflict, result] = [conflictOf(state, friend), game.results[mark]];
  return {
    game,
    result,
    status: conflict === "older" ? texts.friend.olderLink : statusText(friend, texts),
    statusMark: statusMark(game),
    remark: conflict && preview === null ? texts.friend[conflict] : remarkText(friend, texts),
    stakes: overlineText(game, texts),
    isOpen: canMove(state, friend),
    preview,
  };
}
