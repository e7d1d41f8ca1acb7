/** What the board shows, and what is said around it, in a game with a friend. */

/** @import { Move } from "../../core/bindings.js" */
/** @import { Game } from "../../core/game.js" */
/** @import { FriendMode } from "../../logic/mode.js" */
/** @import { Seat } from "../../logic/progress.js" */
/** @import { Scene } from "../../logic/scene.js" */
/** @import { State } from "../../logic/state.js" */
/** @import { Texts } from "../../texts/en.js" */
import { isOver, isThreeByThree, nameOf, statusMark } from "../../logic/game.js";
import { overlineText, sentences } from "../../texts/phrases.js";
import { canMove, canTakeBack, conflictOf, isForFriend, seatOf } from "./logic.js";

/** @type {(friend: FriendMode, seat: Seat, texts: Texts) => string} */
function sendingText({ game, isFromLink }, { isUnsent }, { friend: words }) {
  if (!isUnsent) return isOver(game) ? "" : words.waiting;
  if (isOver(game)) return words.sendEnding;
  if (game.moves.length === 0) return words.sendRematch;
  return isFromLink ? words.sendIfUnsent : words.sendMove;
}

/** @type {(game: Game, move: Move, texts: Texts) => string} */
function lastMoveText(game, move, { friend: words }) {
  if (move === "pass") return words.passed;
  // The 3×3 board shows no coordinates, so a cell's name would mean nothing there.
  return isThreeByThree(game) ? words.moved : words.played(nameOf(game, move));
}

/** @type {(state: State, friend: FriendMode, texts: Texts) => string} */
function remarkText(state, friend, texts) {
  const [{ game, preview }, seat, conflict] = [friend, seatOf(state, friend), conflictOf(state, friend)];
  const last = game.moves.at(-1);
  if (conflict)
    return texts.friend[conflict === "older" && canTakeBack(state, friend) ? "answered" : conflict];
  if (preview !== null) return texts.touchAgain(nameOf(game, preview));
  const side = (seat.isGuessed ? texts.friend.guessed : texts.youAre)(seat.mark);
  if (isForFriend(state, friend)) return sentences(side, sendingText(friend, seat, texts));
  if (isOver(game)) return side;
  if (last === undefined) return sentences(side, texts.friend.begin);
  return sentences(lastMoveText(game, last, texts), side, texts.goal(game.toWin, game.exact));
}

/** @type {(state: State, friend: FriendMode, texts: Texts) => string} */
function statusText(state, friend, { status, friend: words }) {
  const [{ mark, isUnsent }, conflict] = [seatOf(state, friend), conflictOf(state, friend)];
  const result = friend.game.results[mark];
  if (conflict) return conflict === "older" ? words.olderLink : words.otherLink;
  if (result !== "notend") return status[result];
  if (!isForFriend(state, friend)) return status.yours;
  // The player's own link may have left the page without the button, as from the address bar.
  return isUnsent && !friend.isFromLink ? words.sendNow : words.theirTurn;
}

/** @type {(state: State, friend: FriendMode, texts: Texts) => Scene} */
export function friendScene(state, friend, texts) {
  const { game, preview } = friend;
  const result = game.results[seatOf(state, friend).mark];
  return {
    game,
    result,
    ending: result === "notend" || conflictOf(state, friend) ? undefined : result,
    status: statusText(state, friend, texts),
    statusMark: statusMark(game),
    remark: remarkText(state, friend, texts),
    stakes: overlineText(game, texts),
    isOpen: canMove(state, friend),
    preview,
  };
}
