/** What a tab may write over what other tabs have stored, and what it would lose without. */

/** @import { Round } from "./round.js" */
/** @import { OpenRun, State } from "./state.js" */
/** @import { Stored } from "./stored.js" */
import { hasMoved, lastOwnMove } from "./round.js";
import { listKey } from "./settings.js";
import { openRunOf, practiceIn } from "./state.js";

/** @param {State} state */
const practiceRound = (state) => practiceIn(state)?.round ?? null;

/**
 * The settings, the run and the round go together, so that what is stored is always one tab's game.
 * @param {State} state
 */
export const gameOf = (state) => ({ ...openRunOf(state), practice: practiceRound(state) });

/** @type {(a: OpenRun, b: OpenRun) => boolean} */
export const isSameGame = (a, b) =>
  listKey(a.settings) === listKey(b.settings) &&
  a.run.length === b.run.length &&
  a.round.game.position === b.round.game.position;

/**
 * Whether the player moved, finished a round, or answered the question for a name.
 * @type {(before: State, state: State) => boolean}
 */
function hasPlayed(before, { run, round }) {
  if (run !== before.run && (run.length > 0 || before.mode.kind === "closing")) return true;
  return hasMoved(round) && lastOwnMove(round) !== lastOwnMove(before.round);
}

/**
 * The address keeps such a round, so it need not displace the stored one.
 * @param {Round} round
 */
const isUntouchedLink = (round) => round.linked && !hasMoved(round) && !round.assisted;

/**
 * What an action changed, as far as it is to be stored.
 * @param {State} before
 * @param {State} state
 * @param {boolean} isBehind Another tab has played since this one did, so only playing brings this game back.
 * @returns {Partial<Stored>}
 */
export function changesToStore(before, state, isBehind) {
  const isChanged =
    before.settings !== state.settings || before.run !== state.run || before.round !== state.round;
  const storesGame = hasPlayed(before, state) || (isChanged && !isBehind && !isUntouchedLink(state.round));
  return {
    ...(before.language !== state.language && { language: state.language }),
    ...(before.flipped !== state.flipped && { flipped: state.flipped }),
    ...(before.lists !== state.lists && { lists: state.lists }),
    ...(before.progress !== state.progress && { progress: state.progress }),
    ...(practiceRound(before) !== practiceRound(state) && { practice: practiceRound(state) }),
    ...(storesGame && gameOf(state)),
  };
}

/**
 * Whether the page may reload by itself: all that the player has done is stored, or they have done nothing.
 * @type {(state: State) => boolean}
 */
export function survivesReload({ memory, run, round, lists, progress, studies }) {
  const gathered = [run, Object.keys(lists), progress.solved, studies].flat();
  return memory === "on" || (gathered.length === 0 && !hasMoved(round));
}
