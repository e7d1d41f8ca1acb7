/** @import { SavedGame } from "../logic/saved-game.js" */
/** @import { State } from "../logic/state.js" */
import { gameAt } from "../core/game.js";
import { newId } from "../logic/id.js";
import { continues } from "../logic/match.js";
import { isPlaying, NO_AIDS, practiceOf } from "../logic/mode.js";
import { newRound } from "../logic/round.js";
import { closeUntil, practiceIn } from "../logic/state.js";
import { reviewSaved } from "../modes/analysis/actions.js";
import { closeRun } from "../modes/closing/actions.js";
import { resumeFriendGame } from "../modes/friend/opening.js";
import { dueIn } from "../modes/games/logic.js";
import { leavePractice, practise } from "../modes/practice/actions.js";

/**
 * A round that counted comes back with its run, which takes the place of the present one.
 * @type {(state: State, saved: SavedGame) => State}
 */
function resumeRound(state, { id, position, mark, opponent, resumption }) {
  if (!resumption || !mark || !opponent) return state;
  const [game, practice, { settings, run, assisted }] = [gameAt(position), practiceIn(state), resumption];
  const held = [state.round, practice?.round].find((round) => round?.id === id);
  if (held && continues(game, held.game)) {
    // The tab has this game already, though another tab may have played on.
    const round = held.game.text === position ? held : { ...held, game, mark, assisted, thinking: null };
    if (practice && held === practice.round) return { ...state, mode: { ...practice, round, aids: NO_AIDS } };
    return { ...leavePractice(state), round };
  }
  const round = { ...newRound(game, mark, opponent), id: held ? newId() : id, assisted, isPlayed: true };
  return run
    ? closeRun(state, { settings, round, run, report: false })
    : practise(state, practiceOf(round, settings));
}

/**
 * Opens a game of `My games`: one that goes on where it was left, and any other on the analysis board.
 * @type {(state: State, saved: SavedGame) => State}
 */
export function openSaved(state, saved) {
  if (!dueIn(state, saved)) return reviewSaved(state, saved);
  const ready = closeUntil(state, isPlaying);
  if (saved.origin !== "friend") return resumeRound(ready, saved);
  return resumeFriendGame(ready, saved.id, gameAt(saved.position));
}
