/** The buttons that every game with a friend has. */

/** @import { CreateView } from "../../dom/view.js" */
import { byId, enable, onClicks, setText, show } from "../../dom/ids.js";
import { isOver } from "../../logic/game.js";
import { close } from "../../logic/state.js";
import { reviewWithFriend } from "../analysis/actions.js";
import { rematch, takeBack } from "./actions.js";
import { conflictOf } from "./link/logic.js";
import { askedOfPlayer, seatedAt } from "./live/logic.js";
import { friendIn } from "./logic.js";
import { canInvite, invite } from "./opening.js";
import { transportOf } from "./transport.js";

/** @type {CreateView} */
export function friendView({ bind }) {
  onClicks({
    invite: bind(invite),
    "take-back": bind(takeBack),
    "friend-review": bind(reviewWithFriend),
    rematch: bind(rematch),
    "leave-friend": bind(close),
  });

  return (state, texts) => {
    const friend = friendIn(state);
    for (const id of ["leave-friend", "friend-tools", "friend-panel"]) show(id, friend !== null);
    if (!friend) return;
    const transport = transportOf(friend);
    show("invite", canInvite(state, friend));
    const [canTakeBack, mustAsk] = [
      transport.canTakeBack(state, friend),
      Boolean(seatedAt(state, friend)?.table.guest),
    ];
    // In a live game the button keeps its place, or the friend's moves would shift Resign under a finger.
    show("take-back", mustAsk ? !isOver(friend.game) && !askedOfPlayer(state, friend) : canTakeBack);
    enable("take-back", canTakeBack);
    setText("take-back", mustAsk ? texts.live.askTakeBack : texts.labels.undo);
    show("friend-review", isOver(friend.game) && !conflictOf(state, friend));
    show("rematch", transport.canRematch(state, friend));
    byId("rematch").classList.toggle("primary", askedOfPlayer(state, friend) === "rematch");
  };
}
