/** What is said around the board in a game by link. */

/** @import { FriendMode } from "../../../logic/mode.js" */
/** @import { Seat } from "../../../logic/progress.js" */
/** @import { State } from "../../../logic/state.js" */
/** @import { Texts } from "../../../texts/en.js" */
/** @import { Words } from "../words.js" */
import { isOver } from "../../../logic/game.js";
import { isInOpening } from "../../../logic/match.js";
import { choiceText, endingText } from "../../../texts/match-steps.js";
import { sentences } from "../../../texts/phrases.js";
import { seatOf } from "../logic.js";
import { isUndecided } from "../opening.js";
import { turnText } from "../words.js";
import { canTakeBack, conflictOf, isForFriend } from "./logic.js";

/** @type {(friend: FriendMode, seat: Seat, texts: Texts) => string} */
function sendingText({ game, isFromLink }, { isUnsent, mark }, { friend: words }) {
  if (!isUnsent) return isOver(game) ? "" : words.waiting;
  if (isOver(game)) return words.sendEnding;
  if (game.moves.length === 0) return words.sendRematch;
  if (game.drawOffer === mark) return words.sendOffer;
  return isFromLink ? words.sendIfUnsent : words.sendMove;
}

/** @type {(state: State, friend: FriendMode, texts: Texts) => string} */
function remarkText(state, friend, texts) {
  const [{ game }, seat, conflict] = [friend, seatOf(state, friend), conflictOf(state, friend)];
  if (conflict)
    return texts.friend[conflict === "older" && canTakeBack(state, friend) ? "answered" : conflict];
  if (game.clock) return texts.live.clockNeedsLive;
  if (isUndecided(state, friend) && !friend.isFromLink)
    return isForFriend(state, friend) ? texts.live.inviteOrSend : texts.live.inviteOrMove;
  const side =
    endingText(game, seat.mark, texts) ||
    choiceText(game, seat.mark, texts) ||
    (!isInOpening(game) && (seat.isGuessed ? texts.friend.guessed : texts.youAre)(texts.sides[seat.mark]));
  if (isForFriend(state, friend)) return sentences(side, sendingText(friend, seat, texts));
  if (isOver(game)) return sentences(side);
  if (game.drawOffer === seat.mark) return texts.friend.offerWaits;
  return game.moves.length === 0 ? sentences(side, texts.friend.begin) : turnText(game, side, texts);
}

/** @type {(state: State, friend: FriendMode, texts: Texts) => string} */
function statusText(state, friend, { status, labels, friend: words }) {
  const [{ mark, isUnsent }, conflict] = [seatOf(state, friend), conflictOf(state, friend)];
  const result = friend.game.results[mark];
  if (conflict) return conflict === "older" ? words.olderLink : words.otherLink;
  if (result !== "notend") return status[result];
  if (friend.game.clock) return labels.newGame;
  if (!isForFriend(state, friend)) return status.yours;
  if (isUndecided(state, friend)) return labels.newGame;
  // The player's own link may have left the page without the button, as from the address bar.
  if (!isUnsent || friend.isFromLink) return words.theirTurn;
  return friend.game.moves.length > 0 ? words.sendNow : labels.sendLink;
}

/** @type {(state: State, friend: FriendMode, texts: Texts) => Words} */
export const linkWords = (state, friend, texts) => ({
  status: statusText(state, friend, texts),
  remark: remarkText(state, friend, texts),
  isDisputed: conflictOf(state, friend) !== null,
});
