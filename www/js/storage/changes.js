/** What an action has changed in `My games`. The work does not depend on how many games there are. */

/** @import { AnalysisMode } from "../logic/mode.js" */
/** @import { Seat } from "../logic/progress.js" */
/** @import { Round } from "../logic/round.js" */
/** @import { Run } from "../logic/run.js" */
/** @import { SavedGame, WholeGame } from "../logic/saved-game.js" */
/** @import { Settings } from "../logic/settings.js" */
/** @import { State } from "../logic/state.js" */
import { gameAt } from "../core/game.js";
import { isOver } from "../logic/game.js";
import { lookChoiceOf } from "../logic/look.js";
import { continues } from "../logic/match.js";
import { friendOf } from "../logic/mode.js";
import { knownSeat } from "../logic/progress.js";
import { isWorthKeeping, savedGame } from "../logic/saved-game.js";
import { practiceIn } from "../logic/state.js";
import { analysisIn } from "../modes/analysis/logic.js";
import { finishedReview, isWorthSaving, savedStudy, wholeStudy } from "../modes/analysis/saved.js";

/**
 * A version to store, and the key of the one that it was made from. Either may be missing.
 * @typedef {{ whole: WholeGame | null, replaces: string | null }} GameChange
 */

/** @typedef {{ round: Round, settings: Settings, run: Run | null }} Sitting A round, and what it is played for. */

/** @type {(sitting: Sitting) => SavedGame | null} */
export function savedRound({ round, settings, run }) {
  if (!isWorthKeeping(round)) return null;
  const { id, game, mark, opponent, assisted, ended } = round;
  const resumption = isOver(game) ? null : { settings, run: ended ? null : run, assisted };
  return savedGame(game, { id, origin: "round", ...lookChoiceOf(settings), mark, opponent, resumption });
}

/**
 * A live game is listed before its first move, since the friend may make that at any time.
 * @type {(seat: Seat) => SavedGame | null}
 */
export function savedFriendGame({ id, position, mark, flipped, stones, at, live }) {
  const game = gameAt(position);
  if (game.moves.length === 0 && !live) return null;
  return savedGame(game, {
    id,
    origin: "friend",
    flipped,
    stones,
    mark,
    at,
    x: live?.x ?? "",
    o: live?.o ?? "",
  });
}

/** @type {(before: SavedGame | null, game: SavedGame | null) => GameChange[]} */
const plainChange = (before, game) =>
  before || game ? [{ whole: game && { game, details: null }, replaces: before?.key ?? null }] : [];

/** @type {(state: State) => Sitting[]} */
function sittingsIn(state) {
  const practice = practiceIn(state);
  return practice ? [state, { ...practice, run: null }] : [state];
}

/**
 * A round that has just been dealt or opened holds nothing new, unless Undo has made it out of a finished one.
 * @type {(before: State, after: State) => GameChange[]}
 */
const roundChanges = (before, after) =>
  sittingsIn(after).flatMap((now) => {
    const old = sittingsIn(before).find(({ round }) => round.id === now.round.id);
    if (!old) return now.round.ended && !isOver(now.round.game) ? plainChange(null, savedRound(now)) : [];
    // A finished round may have become a study, which has its own look.
    const isTurned =
      (old.settings.flipped !== now.settings.flipped || old.settings.stones !== now.settings.stones) &&
      !isOver(now.round.game);
    return old.round.game === now.round.game && old.round.assisted === now.round.assisted && !isTurned
      ? []
      : plainChange(savedRound(old), savedRound(now));
  });

/**
 * Whether `My games` would list two seats alike. A finished live game may have become a study, so what happens in its
 * room afterwards must not store it again.
 * @type {(old: Seat, seat: Seat) => boolean}
 */
function isListedAlike(old, seat) {
  if (!old.live || !seat.live) return old.at === seat.at;
  const rowOf = (/** @type {Seat} */ it) => JSON.stringify([it.live, it.flipped, it.stones]);
  return old.position === seat.position && (rowOf(old) === rowOf(seat) || isOver(gameAt(seat.position)));
}

/**
 * If the player accepts a link that changes a move, the game as it was stays in the list. A live game has only one
 * version, and none if its seat has gone to someone else.
 * @type {(before: State, after: State) => GameChange[]}
 */
function friendChanges(before, after) {
  const friend = friendOf(after.mode);
  if (!friend) return [];
  const [old, seat] = [knownSeat(before.progress, friend.id), knownSeat(after.progress, friend.id)];
  if (!seat) return old?.live ? plainChange(savedFriendGame(old), null) : [];
  if (old && isListedAlike(old, seat)) {
    // The link of an unfinished game that was deleted brings it back.
    const isOpened =
      friend.isFromLink && friendOf(before.mode)?.id !== friend.id && !isOver(gameAt(seat.position));
    return isOpened ? plainChange(null, savedFriendGame(seat)) : [];
  }
  const [earlier, game] = [gameAt((old ?? seat).position), gameAt(seat.position)];
  const isReplaced = old && (friend.live || continues(game, earlier) || continues(earlier, game));
  return plainChange(isReplaced ? savedFriendGame(old) : null, savedFriendGame(seat));
}

/**
 * A first move by link that has gone into an invitation leaves no game of its own.
 * @type {(before: State, after: State) => GameChange[]}
 */
function invitationChanges(before, after) {
  const last = friendOf(before.mode);
  if (!last || last.live || !friendOf(after.mode)?.live) return [];
  const [old, seat] = [before.progress.seats.get(last.id), after.progress.seats.get(last.id)];
  return old && seat && !savedFriendGame(seat) ? plainChange(savedFriendGame(old), null) : [];
}

/** @type {(a: AnalysisMode, b: AnalysisMode) => boolean} */
const holdSame = (a, b) => a.study === b.study && finishedReview(a) === finishedReview(b);

/** @type {(before: State, after: State) => GameChange[]} */
function studyChanges(before, after) {
  const [last, analysis] = [analysisIn(before), analysisIn(after)];
  if (!analysis || analysis.lookup) return [];
  const old = last && !last.lookup && last.study.id === analysis.study.id ? last : null;
  const opened = !old && analysis.study.edits.length === 0 ? analysis.study.savedAs : null;
  // A record gets a new key if this release knows its rule and the one that stored it did not.
  if (old ? holdSame(old, analysis) : opened && opened === savedStudy(analysis).key) return [];
  const whole = isWorthSaving(analysis) ? wholeStudy(analysis) : null;
  const replaces = old && isWorthSaving(old) ? savedStudy(old).key : opened;
  return whole || replaces ? [{ whole, replaces }] : [];
}

/** @type {(before: State, after: State) => GameChange[]} */
export const gameChanges = (before, after) =>
  [roundChanges, friendChanges, invitationChanges, studyChanges].flatMap((changes) => changes(before, after));
