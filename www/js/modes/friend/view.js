/** The buttons of a game with a friend. */

/** @import { CreateView } from "../../dom/view.js" */
import { byId, find, onClicks, setText, show } from "../../dom/ids.js";
import { isOver, other } from "../../logic/game.js";
import { allowsSwap2, isInOpening, termsOf } from "../../logic/match.js";
import { close } from "../../logic/state.js";
import { reviewWithFriend } from "../analysis/actions.js";
import { createBoardChoice } from "../board-choice.js";
import { acceptLink, inviteFriend, rematch, showLatest, switchSides, takeBack } from "./actions.js";
import { canRematch, canTakeBack, conflictOf, friendIn, isForFriend, isFresh, seatOf } from "./logic.js";

/** @type {CreateView} */
export function friendView({ bind, sendLink }) {
  const [invite, swap2] = [bind(inviteFriend), find("friend-swap2", HTMLInputElement)];
  const drawBoards = createBoardChoice("friend-board", (board) => invite(board, swap2.checked));
  swap2.addEventListener("change", () =>
    invite(find("friend-board", HTMLSelectElement).value, swap2.checked),
  );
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
    const { sides, friend: words } = texts;
    setText(
      "switch-sides",
      isInOpening(friend.game) ? words.switchSeat : words.switchTo(sides[other(mark)], sides[mark]),
    );
    byId("switch-sides").classList.toggle("quiet", !isGuessed);
    drawBoards(friend.game.board, texts);
    swap2.checked = termsOf(friend.game).swap2;
    swap2.parentElement?.toggleAttribute("hidden", !allowsSwap2(friend.game.board));
  };
}
