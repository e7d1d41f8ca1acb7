/** What the board shows, and what is said around it, in a game with a friend. */

/** @import { Move } from "../../core/bindings.js" */
/** @import { Game } from "../../core/game.js" */
/** @import { FriendMode } from "../../logic/mode.js" */
/** @import { Seat } from "../../logic/progress.js" */
/** @import { Scene } from "../../logic/scene.js" */
/** @import { State } from "../../logic/state.js" */
/** @import { Texts } from "../../texts/en.js" */
/** @import { MatchPart } from "../../texts/match-steps.js" */
import { isOver, isThreeByThree, nameOf, other, statusMark } from "../../logic/game.js";
import { isInOpening } from "../../logic/match.js";
import { choiceText, endingText, openingStep, proposalStep } from "../../texts/match-steps.js";
import { failedLineText, forcedPassText, goalText, previewText, sentences } from "../../texts/phrases.js";
import { canMove, canTakeBack, conflictOf, isForFriend, proposalsTo, seatOf } from "./logic.js";

/** @type {(friend: FriendMode, seat: Seat, texts: Texts) => string} */
function sendingText({ game, isFromLink }, { isUnsent, mark }, { friend: words }) {
  if (!isUnsent) return isOver(game) ? "" : words.waiting;
  if (isOver(game)) return words.sendEnding;
  if (game.moves.length === 0) return words.sendRematch;
  if (game.drawOffer === mark) return words.sendOffer;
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
  if (preview !== null) return previewText(game, preview, texts);
  const step = stepOf(state, friend, texts);
  if (step) return step.remark;
  const choice = choiceText(game, seat.mark, texts);
  const side =
    endingText(game, seat.mark, texts) ||
    choice ||
    (!isInOpening(game) && (seat.isGuessed ? texts.friend.guessed : texts.youAre)(texts.sides[seat.mark]));
  if (isForFriend(state, friend)) return sentences(side, sendingText(friend, seat, texts));
  if (isOver(game)) return sentences(side);
  if (game.drawOffer === seat.mark) return texts.friend.offerWaits;
  if (last === undefined) return sentences(side, texts.friend.begin);
  if (choice && game.actions.at(-1) !== last) return choice;
  return sentences(
    forcedPassText(game, texts) || lastMoveText(game, last, texts),
    side,
    !choice && goalText(game, texts),
  );
}

/**
 * What the match asks of the player, if that is more than a move.
 * @type {(state: State, friend: FriendMode, texts: Texts) => MatchPart | null}
 */
function stepOf(state, friend, texts) {
  const [{ game, proposal }, { mark }] = [friend, seatOf(state, friend)];
  if (proposal && proposalsTo(state, friend).includes(proposal))
    return proposalStep(game, proposal, mark, texts);
  if (!canMove(state, friend)) return null;
  const step = openingStep(game, mark, texts);
  if (step || game.drawOffer !== other(mark)) return step;
  const label = texts.match.agree;
  return {
    remark: texts.friend.offersDraw,
    decisions: [{ id: "draw", label, action: "acceptDraw", by: mark }],
  };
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
  const step = stepOf(state, friend, texts);
  return {
    game,
    result,
    decisions: step?.decisions,
    ending: result === "notend" || conflictOf(state, friend) ? undefined : result,
    status: step?.status ?? statusText(state, friend, texts),
    statusMark: statusMark(game),
    remark: remarkText(state, friend, texts),
    stakes: failedLineText(game, texts),
    isOpen: canMove(state, friend),
    preview,
  };
}
