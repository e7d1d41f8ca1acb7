/** What the board shows, and what is said around it, in a game with a friend. */

/** @import { FriendMode } from "../../logic/mode.js" */
/** @import { Scene } from "../../logic/scene.js" */
/** @import { State } from "../../logic/state.js" */
/** @import { Texts } from "../../texts/en.js" */
/** @import { MatchPart } from "../../texts/match-steps.js" */
/** @import { Words } from "./words.js" */
import { other, statusMark } from "../../logic/game.js";
import { openingStep, proposalStep } from "../../texts/match-steps.js";
import { failedLineText, previewText } from "../../texts/phrases.js";
import { linkWords } from "./link/words.js";
import { liveWords } from "./live/words.js";
import { viewerOf } from "./logic.js";
import { transportOf } from "./transport.js";

/**
 * What the match asks of the player, if that is more than a move.
 * @type {(state: State, friend: FriendMode, words: Words, texts: Texts) => MatchPart | null}
 */
function stepOf(state, friend, words, texts) {
  const [{ game, proposal }, mark, transport] = [friend, viewerOf(state, friend), transportOf(friend)];
  if (!mark) return null;
  if (proposal && transport.proposals(state, friend).includes(proposal))
    return proposalStep(game, proposal, mark, texts);
  const step = transport.canMove(state, friend) ? openingStep(game, mark, texts) : null;
  // An offer of a draw waits for the answer to a request. A choice of colour does not, since the clock may be running.
  if (words.isAsked) return step && { ...step, remark: words.remark };
  if (step || game.drawOffer !== other(mark) || !transport.canAcceptDraw(state, friend)) return step;
  const label = texts.match.agree;
  return {
    remark: texts.friend.offersDraw,
    decisions: [{ id: "draw", label, action: "acceptDraw", by: mark }],
  };
}

/** @type {(state: State, friend: FriendMode, texts: Texts) => Scene} */
export function friendScene(state, friend, texts) {
  const [{ game, preview, live }, mark] = [friend, viewerOf(state, friend)];
  const words = live ? liveWords(state, friend, live, texts) : linkWords(state, friend, texts);
  const result = game.results[mark ?? "X"];
  const step = stepOf(state, friend, words, texts);
  // For a watcher, a game that is not drawn is a win for one of the players.
  const ending = result === "lose" && !mark ? "win" : result;
  return {
    game,
    result,
    decisions: step?.decisions,
    ending: ending === "notend" || words.isDisputed ? undefined : ending,
    status: step?.status ?? words.status,
    statusMark: statusMark(game),
    remark: preview === null ? (step?.remark ?? words.remark) : previewText(game, preview, texts),
    stakes: failedLineText(game, texts),
    connection: words.connection,
    isOpen: transportOf(friend).canMove(state, friend),
    preview,
  };
}
