/** What a game with a friend is, whichever way its moves travel. */

/** @import { Action, Mark } from "../../core/bindings.js" */
/** @import { Game } from "../../core/game.js" */
/** @import { LookChoice } from "../../logic/look.js" */
/** @import { FriendMode, Mode, Proposal } from "../../logic/mode.js" */
/** @import { Seat } from "../../logic/progress.js" */
/** @import { State } from "../../logic/state.js" */
import { winnerOf } from "../../logic/game.js";
import { lookChoiceOf } from "../../logic/look.js";
import { isInOpening } from "../../logic/match.js";
import { atBoardOf, isPlaying, playingOf } from "../../logic/mode.js";
import { knownSeat } from "../../logic/progress.js";
import { activeSettings } from "../../logic/state.js";

/**
 * How the moves reach the friend: in links, or live through a relay. The play loop in actions.js runs over either.
 * @typedef {object} Transport
 * @property {(state: State, friend: FriendMode) => boolean} canMove
 * @property {(state: State, friend: FriendMode) => Proposal[]} proposals
 * @property {(state: State, friend: FriendMode) => boolean} canAcceptDraw
 * @property {(state: State, friend: FriendMode) => boolean} canTakeBack
 * @property {(state: State, friend: FriendMode) => boolean} canRematch
 * @property {(state: State, friend: FriendMode, action: Action) => State} act
 * @property {(state: State, friend: FriendMode) => State} takeBack
 * @property {(state: State, friend: FriendMode) => State} rematch
 * @property {(state: State, friend: FriendMode, look: LookChoice) => State} changeLook
 */

/** @type {(state: State) => FriendMode | null} */
export function friendIn({ mode }) {
  const atBoard = atBoardOf(mode);
  return atBoard.kind === "friend" ? atBoard : null;
}

/** @type {(state: State, id: string, game: Game, isFromLink?: boolean) => State & { mode: FriendMode }} */
export const showFriendGame = (state, id, game, isFromLink = false) => ({
  ...state,
  mode: {
    kind: "friend",
    over: playingOf(state.mode),
    id,
    game,
    live: null,
    isFromLink,
    proposal: null,
    preview: null,
  },
});

/** @type {(mode: Mode, changes: Partial<FriendMode>) => Mode} */
function withFriendChanged(mode, changes) {
  if (isPlaying(mode)) return mode;
  if (mode.kind === "friend") return { ...mode, ...changes };
  return /** @type {Mode} */ ({ ...mode, over: withFriendChanged(mode.over, changes) });
}

/**
 * Changes the game with a friend, whatever lies over it.
 * @type {(state: State, changes: Partial<FriendMode>) => State}
 */
export const changeFriend = (state, changes) => ({ ...state, mode: withFriendChanged(state.mode, changes) });

/**
 * Wraps an action so that it applies only while a game with a friend is on the board.
 * @type {<Args extends unknown[]>(
 *   action: (state: State, friend: FriendMode, ...args: Args) => State,
 * ) => (state: State, ...args: Args) => State}
 */
export const withFriend =
  (action) =>
  (state, ...args) =>
    state.mode.kind === "friend" ? action(state, state.mode, ...args) : state;

/**
 * The player who is taken to have received a link: the one to act, or the one to whom the other has resigned.
 * @type {(game: Game) => Mark}
 */
export const receiverOf = (game) => (game.ending && winnerOf(game)) || game.actor;

/**
 * A game that the device does not know is taken to be the player's to move in.
 * @type {(state: State, friend: Pick<FriendMode, "id" | "game">) => Seat}
 */
export const seatOf = (state, { id, game }) =>
  knownSeat(state.progress, id) ?? {
    ...{ id, position: game.text, mark: receiverOf(game), at: 0 },
    ...{ isGuessed: false, isUnsent: false, ...lookChoiceOf(activeSettings(state)) },
  };

/**
 * The player's mark. Someone who watches a live game has none.
 * @type {(state: State, friend: FriendMode) => Mark | null}
 */
export const viewerOf = (state, friend) =>
  friend.live ? (knownSeat(state.progress, friend.id)?.mark ?? null) : seatOf(state, friend).mark;

/**
 * A draw can be offered once both have a colour, and while no offer stands.
 * @type {(game: Game) => Proposal[]}
 */
export const earlyEndsIn = (game) => (game.drawOffer || isInOpening(game) ? ["resign"] : ["resign", "draw"]);
