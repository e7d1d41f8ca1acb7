/** The button that starts a game with a friend, and that game's own. */

/** @import { CreateView } from "../../dom/view.js" */

import { byId, onClicks, show } from "../../dom/ids.js";
import { isOver } from "../../logic/game.js";
import { close } from "../../logic/state.js";
import { reviewWithFriend } from "../analysis/actions.js";
import { createBoardChoice } from "../board-choice.js";
import { inviteFriend, rematch, showLastGame, showLatest, takeBack } from "./actions.js";
import { canRematch, conflictOf, friendIn, isForFriend, isFresh, lastGame } from "./logic.js";

/** @type {CreateView} */
export function friendView({ bind, sendLink, remember }) {
  const invite = bind(inviteFriend);
  const drawBoards = createBoardChoice("friend-board", invite);
  show("friend-from-file", location.protocol === "file:");
  onClicks({
    "invite-friend": invite,
    "send-link": sendLink,
    "take-back": bind(takeBack),
    "show-latest": bind(showLatest),
    "last-friend-game": bind(showLastGame),
    "friend-review": bind(reviewWithFriend),
    rematch: bind(rematch),
    "remember-friend": remember,
    "leave-friend": bind(close),
  });

  return (state, texts) => {
    const friend = friendIn(state);
    for (const id of ["leave-friend", "friend-tools", "friend-panel"]) show(id, friend !== null);
    if (!friend) return;
    const conflict = conflictOf(state, friend);
    const sends = isForFriend(friend) && conflict !== "older";
    show("send-link", sends);
    show("take-back", friend.isUnsent && !isOver(friend.game) && !conflict);
    show("show-latest", conflict !== null);
    show("friend-review", isOver(friend.game));
    show("rematch", canRematch(friend));
    byId("rematch").classList.toggle("primary", !sends);
    show("friend-choices", isFresh(friend));
    show("last-friend-game", lastGame(state, friend) !== undefined);
    show("remember-friend", state.memory === "off");
    drawBoards(friend.game.board, texts);
  };
}
