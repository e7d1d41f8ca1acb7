/** @import { Link } from "../logic/links.js" */
/** @import { Round } from "../logic/round.js" */
/** @import { Settings } from "../logic/settings.js" */
/** @import { State } from "../logic/state.js" */
import { readLink, writeLink } from "../logic/links.js";
import { isPlaying, isView, practiceOf } from "../logic/mode.js";
import { defaultOpponentOn } from "../logic/opponent.js";
import { hasMoved, newRound } from "../logic/round.js";
import { settingsOf, shareRun } from "../logic/settings.js";
import { activeRound, closeUntil, notify, practiceIn } from "../logic/state.js";
import { openLinked } from "../modes/analysis/actions.js";
import { analysisIn, linkTo } from "../modes/analysis/logic.js";
import { closeRun } from "../modes/closing/actions.js";
import { leaveEndedRound } from "../modes/play/actions.js";
import { changeRound } from "../modes/play/logic.js";
import { leavePractice, practise } from "../modes/practice/actions.js";
import { redeal } from "./settings.js";

/** @type {(link: Link) => Round} */
const roundOf = ({ game, mark, opponent }) => ({
  ...newRound(game, mark, opponent ?? defaultOpponentOn(game.board)),
  linked: true,
});

/**
 * An empty board is a change of settings, and its round counts.
 * @type {(state: State, round: Round, settings: Settings) => State}
 */
function openEmptyBoard(state, round, settings) {
  const isMidRound = hasMoved(state.round) && !state.round.ended;
  if (!shareRun(settings, state.settings) || (isMidRound && state.run.length === 0))
    return closeRun(state, { settings, round, report: false });
  // To drop a round and keep the score would be a way out of losing, so the run waits.
  if (isMidRound) return practise(state, practiceOf(round));

  const ready = practiceIn(state) ? leavePractice(state) : state;
  return { ...(state.round.ended ? { ...leaveEndedRound(ready), round } : redeal(ready, round)), settings };
}

/** @type {(state: State, fragment: string) => State} */
export function openLink(state, fragment) {
  const link = readLink(fragment);
  if (!link) return state;
  if ("fault" in link) return notify(closeUntil(state, isView), { kind: "brokenLink", ...link });

  const ready = closeUntil(state, isPlaying);
  if (link.analysis) return openLinked(ready, link, link.analysis);
  const round = roundOf(link);
  // After a reload, the address has the very round that was remembered.
  if (writeLink(round) === writeLink(activeRound(state))) return changeRound(ready, { linked: true });
  if (round.game.moves.length > 0) return practise(ready, practiceOf(round));
  return openEmptyBoard(ready, round, { ...settingsOf(round), opponentChosen: link.opponent !== null });
}

/**
 * For a fragment that the page itself wrote during practice, which may have been undone to the empty board.
 * @type {(state: State, fragment: string) => State}
 */
export function resumePractice(state, fragment) {
  const link = readLink(fragment);
  return link && "game" in link ? practise(state, practiceOf(roundOf(link))) : state;
}

/** @type {(state: State, fragment: string) => State} */
export function resumeAnalysis(state, fragment) {
  const link = readLink(fragment);
  return link && "game" in link && link.analysis ? openLinked(state, link, link.analysis) : state;
}

/**
 * The link to what is on the board.
 * @type {(state: State) => string}
 */
export function linkOf(state) {
  const analysis = analysisIn(state);
  return writeLink(analysis ? linkTo(analysis) : activeRound(state));
}
