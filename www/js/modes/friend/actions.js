/** The play loop of a game with a friend. */

/** @import { LookChoice } from "../../logic/look.js" */
/** @import { Proposal } from "../../logic/mode.js" */
/** @import { Decision } from "../../logic/scene.js" */
/** @import { State } from "../../logic/state.js" */
import { press } from "../../logic/game.js";
import { changeFriend, withFriend } from "./logic.js";
import { transportOf } from "./transport.js";

/** @param {State} state */
const withoutProposal = (state) => changeFriend(state, { proposal: null });

/** `unsure` is a touch on a small cell, which must be repeated to count. */
export const markCell = withFriend(
  (state, friend, /** @type {number} */ cell, /** @type {boolean | undefined} */ unsure) => {
    const { canMove, act } = transportOf(friend);
    const pressed = canMove(state, friend)
      ? press(friend.game, cell, { ...friend, unsure })
      : { preview: null };
    return pressed === "plays"
      ? act(withoutProposal(state), friend, cell)
      : changeFriend(state, { ...pressed, proposal: null });
  },
);

export const proposeToFriend = withFriend((state, friend, /** @type {Proposal} */ proposal) =>
  transportOf(friend).proposals(state, friend).includes(proposal)
    ? changeFriend(state, { proposal, preview: null })
    : state,
);

export const decideWithFriend = withFriend((state, friend, /** @type {Decision} */ { action }) => {
  const decided = withoutProposal(state);
  return action === null ? decided : transportOf(friend).act(decided, friend, action);
});

export const takeBack = withFriend((state, friend) => {
  const transport = transportOf(friend);
  return transport.canTakeBack(state, friend) ? transport.takeBack(state, friend) : state;
});

export const rematch = withFriend((state, friend) => {
  const transport = transportOf(friend);
  return transport.canRematch(state, friend) ? transport.rematch(withoutProposal(state), friend) : state;
});

export const changeFriendLook = withFriend((state, friend, /** @type {LookChoice} */ look) =>
  transportOf(friend).changeLook(state, friend, look),
);
