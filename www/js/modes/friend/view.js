/** The buttons of a game with a friend. */

/** @import { CreateView } from "../../dom/view.js" */
import { byId, onClicks, setText, show } from "../../dom/ids.js";
import { isOver, other } from "../../logic/game.js";
import { close } from "../../logic/state.js";
import { reviewWithFriend } from "../analysis/actions.js";
import { createBoardChoice } from "../board-choice.js";
import { acceptLink, inviteFriend, rematch, showLatest, switchSides, takeBack } from "./actions.js";
import { canRematch, canTakeBack, conflictOf, friendIn, isForFriend, isFresh, seatOf } from "./logic.js";

/** @type {CreateView} */
export function friendView({ bind, sendLink }) {
  const drawBoards = createBoardChoice("friend-board", bind(inviteFriend));
  show("friend-from-file", location.protocol === "file:");
  onClicks({
    "send-link": sendLink,
    "take-back": bind(takeBack),
    "show-latest": bind(showLatest),
    "accept-link": bind(acceptLink),
    "switch-sides": bind(switchSides),
    "friend-review": bind(reviewWithFriend),
    rematch: bind(rematch),
    "leave-friend": bind(close),
  });

  return (state, texts) => {
    const friend = friendIn(state);
    for (const id of ["leave-friend", "friend-tools", "friend-panel"]) show(id, friend !== null);
    if (!friend) return;
    const [{ mark, isUnsent, isGuessed }, conflict] = [seatOf(state, friend), conflictOf(state, friend)];
    show("send-link", isForFriend(state, friend) && !conflict);
    setText("send-link", isUnsent ? texts.labels.sendLink : texts.labels.sendAgain);
    byId("send-link").classList.toggle("primary", isUnsent);
    show("take-back", canTakeBack(state, friend));
    show("show-latest", conflict !== null);
    setText("show-latest", conflict === "older" ? texts.labels.showLatest : texts.labels.keepKnown);
    show("accept-link", conflict === "altered" || conflict === "ahead");
    show("friend-review", isOver(friend.game) && !conflict);
    show("rematch", canRematch(state, friend));
    show("friend-choices", isFresh(state, friend));
    // Whoever invites has no side to correct until the game has begun.
    show("switch-sides", !conflict && state.progress.seats.has(friend.id));
    setText("switch-sides", texts.friend.switchTo(other(mark), mark));
    byId("switch-sides").classList.toggle("quiet", !isGuessed);
    drawBoards(friend.game.board, texts);
  };
}
