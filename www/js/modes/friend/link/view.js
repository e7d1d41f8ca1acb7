/** What only a game by link has: sending the link, and settling one that disagrees with the known game. */

/** @import { CreateView } from "../../../dom/view.js" */
import { byId, onClicks, setText, show } from "../../../dom/ids.js";
import { other } from "../../../logic/game.js";
import { isInOpening } from "../../../logic/match.js";
import { friendIn, seatOf } from "../logic.js";
import { canInvite, isUndecided, playLiveAgain, wayBackToLive } from "../opening.js";
import { acceptLink, showLatest, switchSides } from "./actions.js";
import { conflictOf, isForFriend } from "./logic.js";

const PARTS = ["send-link", "show-latest", "accept-link", "switch-sides", "play-live-again", "about-links"];

/** @type {CreateView} */
export function linkView({ bind, sendLink }) {
  show("friend-from-file", location.protocol === "file:");
  onClicks({
    "send-link": sendLink,
    "show-latest": bind(showLatest),
    "accept-link": bind(acceptLink),
    "switch-sides": bind(switchSides),
    "play-live-again": bind(playLiveAgain),
  });

  return (state, texts) => {
    const friend = friendIn(state);
    if (!friend || friend.live) {
      for (const id of PARTS) show(id, false);
      return;
    }
    const [{ mark, isUnsent, isGuessed }, conflict] = [seatOf(state, friend), conflictOf(state, friend)];
    show("send-link", isForFriend(state, friend) && !conflict && !friend.game.clock);
    setText("send-link", isUnsent ? texts.labels.sendLink : texts.labels.sendAgain);
    byId("send-link").classList.toggle("primary", isUnsent && !canInvite(state, friend));
    show("show-latest", conflict !== null);
    setText("show-latest", conflict === "older" ? texts.labels.showLatest : texts.labels.keepKnown);
    show("accept-link", conflict === "altered" || conflict === "ahead");
    show("play-live-again", wayBackToLive(state, friend) !== null);
    show("about-links", !isUndecided(state, friend));
    // Whoever invites has no side to correct until the game has begun.
    show("switch-sides", !conflict && state.progress.seats.has(friend.id));
    const { sides, friend: words } = texts;
    setText(
      "switch-sides",
      isInOpening(friend.game) ? words.switchSeat : words.switchTo(sides[other(mark)], sides[mark]),
    );
    byId("switch-sides").classList.toggle("quiet", !isGuessed);
  };
}
