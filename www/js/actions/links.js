/** @import { Puzzle } from "../core/bindings.js" */
/** @import { Delivery, Link, Reading } from "../logic/links.js" */
/** @import { Place } from "../logic/place.js" */
/** @import { Round } from "../logic/round.js" */
/** @import { Settings } from "../logic/settings.js" */
/** @import { State } from "../logic/state.js" */
import { recordLosses } from "../core/bindings.js";
import { withoutClock } from "../core/game.js";
import { isEmptyBoard, isThreeByThree } from "../logic/game.js";
import { readLink, writeFriendLink, writeLink, writeLiveLink, writePuzzleLink } from "../logic/links.js";
import { plainChoice } from "../logic/look.js";
import { atBoardOf, isPlaying, isView, playingOf, practiceOf } from "../logic/mode.js";
import { defaultOpponentOn } from "../logic/opponent.js";
import { hasMoved, newRound } from "../logic/round.js";
import { settingsOf, shareRun } from "../logic/settings.js";
import { activeRound, closeUntil, lookChoiceIn, notify, practiceIn, shownGame } from "../logic/state.js";
import { linkTo, openLinked } from "../modes/analysis/links.js";
import { closeRun } from "../modes/closing/actions.js";
import { noteSent } from "../modes/friend/link/actions.js";
import { showFriendGame } from "../modes/friend/logic.js";
import { openFriendLink, openInvitation } from "../modes/friend/opening.js";
import { leaveEndedRound } from "../modes/play/actions.js";
import { changeRound } from "../modes/play/logic.js";
import { leavePractice, practise } from "../modes/practice/actions.js";
import { openPuzzle, reopenPuzzle } from "../modes/puzzle/actions.js";
import { puzzleAt } from "../modes/puzzle/logic.js";
import { redeal } from "./settings.js";

/** @type {(link: Link) => Round} */
const roundOf = ({ game, mark, opponent }) => ({
  ...newRound(game, mark, opponent ?? defaultOpponentOn(game.board)),
  linked: true,
});

/** @type {(state: State, link: Link, round: Round) => Settings} */
const settingsFor = (state, { flipped = state.settings.flipped, stones = state.settings.stones }, round) =>
  settingsOf(round, { flipped, stones });

/**
 * An empty board is a change of settings, and its round counts.
 * @type {(state: State, round: Round, settings: Settings) => State}
 */
function openEmptyBoard(state, round, settings) {
  const isMidRound = hasMoved(state.round) && !state.round.ended;
  if (!shareRun(settings, state.settings) || (isMidRound && state.run.length === 0))
    return closeRun(state, { settings, round, report: false });
  // Dropping a round but keeping the score would be a way to avoid a loss, so the link opens as practice.
  if (isMidRound) return practise(state, practiceOf(round, settings));

  const ready = practiceIn(state) ? leavePractice(state) : state;
  return { ...(state.round.ended ? { ...leaveEndedRound(ready), round } : redeal(ready, round)), settings };
}

/** @type {(state: State, link: Link) => State} */
function openGame(state, link) {
  if (link.analysis) return openLinked(state, link, link.analysis);
  const round = roundOf(link);
  const settings = settingsFor(state, link, round);
  // The link may name the round that the tab already has.
  if (writeLink(round) === writeLink(activeRound(state))) return changeRound(state, { linked: true });
  if (!isEmptyBoard(round.game) || round.ended) return practise(state, practiceOf(round, settings));
  return openEmptyBoard(state, round, { ...settings, opponentChosen: link.opponent !== null });
}

/** @type {(link: Reading) => Puzzle | undefined} */
const puzzleOf = (link) => (link && "puzzle" in link ? puzzleAt(link.puzzle) : undefined);

/**
 * A puzzle that the collection lacks may be one that a later release has added.
 * @type {(link: Reading) => boolean}
 */
export const needsUpdate = (link) =>
  link !== null && ("isLater" in link || ("puzzle" in link && !puzzleOf(link)));

/** @type {(state: State, fragment: string) => State} */
export function openLink(state, fragment) {
  const link = readLink(fragment);
  if (!link) return state;
  const inView = { ...closeUntil(state, isView), laterLink: null };
  if ("fault" in link) return notify(inView, { kind: "brokenLink", ...link });

  const [ready, puzzle] = [closeUntil(inView, isPlaying), puzzleOf(link)];
  if (puzzle) return openPuzzle(ready, puzzle);
  if ("friend" in link) return openFriendLink(ready, link);
  if ("live" in link) return openInvitation(ready, link.live);
  if ("mark" in link) return openGame(ready, link);
  return notify({ ...inView, laterLink: { fragment, inPlaceOf: fragmentOf(inView) } }, { kind: "updating" });
}

/**
 * For a fragment that the page itself wrote during practice, which may have been undone to the empty board.
 * @type {(state: State, place: Place) => State}
 */
export function resumePractice(state, { fragment, practice }) {
  const link = readLink(fragment);
  if (!link || !("mark" in link)) return state;
  const round = roundOf(link);
  // The very round goes on as the same game in `My games`.
  const left = [practice, state.closed.practice].find((it) => it && writeLink(it.round) === writeLink(round));
  return practise(state, left ?? practiceOf(round, settingsFor(state, link, round)));
}

/** @type {(state: State, place: Place) => State} */
export function resumeAnalysis(state, { fragment }) {
  const link = readLink(fragment);
  return link && "mark" in link && link.analysis ? openLinked(state, link, link.analysis) : state;
}

/**
 * The puzzle that was closed last comes back as it was left.
 * @type {(state: State, place: Place) => State}
 */
export function resumePuzzle(state, { fragment }) {
  const puzzle = puzzleOf(readLink(fragment));
  const isAnother = puzzle && puzzle.position !== state.closed.puzzle?.attempt?.puzzle.position;
  return isAnother ? openPuzzle(state, puzzle) : reopenPuzzle(state);
}

/**
 * Beneath another view, the address does not name the game.
 * @type {(state: State, place: Place) => State}
 */
export function resumeFriend(state, { fragment }) {
  const [link, { friend }] = [readLink(fragment), state.closed];
  if (link && "live" in link) return openInvitation(state, link.live);
  if (!link || !("friend" in link)) {
    if (friend?.live) return openInvitation(state, friend.live.invitation);
    return friend ? showFriendGame(state, friend.id, friend.game) : state;
  }
  // A game in which nobody has moved has no seat yet, and needs none.
  const isLastShown = friend?.id === link.friend && withoutClock(friend.game).text === link.game.text;
  return isLastShown ? showFriendGame(state, friend.id, friend.game) : openFriendLink(state, link);
}

/**
 * The link to what is on the board. A puzzle from the player's own mistake has no link, so the round's is used.
 * @type {(state: State) => string}
 */
export function linkOf(state) {
  const mode = atBoardOf(state.mode);
  if (mode.kind === "friend")
    return mode.live
      ? writeLiveLink({ live: mode.live.invitation })
      : writeFriendLink({ friend: mode.id, game: mode.game });
  if (mode.kind === "puzzle" && mode.attempt && !mode.isOwn)
    return writePuzzleLink({ puzzle: mode.attempt.puzzle.position });
  const game = shownGame(state);
  const { flipped, stones } = plainChoice(lookChoiceIn(state), game);
  const link = mode.kind === "analysis" ? linkTo(mode) : activeRound(state);
  return writeLink({ ...link, flipped: flipped && !isThreeByThree(game), stones });
}

/**
 * The link that belongs in the address. The run's own round has none, unless it came from one.
 * @type {(state: State) => string}
 */
export function fragmentOf(state) {
  const mode = atBoardOf(state.mode);
  const { kind } = mode.kind === "puzzle" && mode.isOwn ? playingOf(mode) : mode;
  const own = kind !== "play" || state.round.linked ? linkOf(state) : "";
  return state.laterLink?.inPlaceOf === own ? state.laterLink.fragment : own;
}

/**
 * A link to a study has none of its notes.
 * @type {(state: State) => State}
 */
function noteLeftOut(state) {
  const { mode } = state;
  const all = mode.kind === "analysis" ? recordLosses(mode.study.tree, "position") : [];
  const losses = all.filter((loss) => loss === "comments" || loss === "markup");
  return losses.length > 0 ? notify(state, { kind: "leftOut", losses }) : state;
}

/** @type {(state: State, delivery: Delivery, url: string) => State} */
export function noteDelivery(state, delivery, url) {
  if (delivery === "cancelled") return state;
  if (delivery === "copyByHand") return noteLeftOut(notify(state, { kind: delivery, text: url }));
  return delivery === "copied" ? noteLeftOut(notify(noteSent(state), { kind: delivery })) : noteSent(state);
}
