/** Actions that change the settings, by hand or by a link. */

/** @import { Language } from "../logic/language.js" */
/** @import { Settings } from "../logic/settings.js" */
/** @import { State } from "../logic/state.js" */
import { defaultLevelOn, readPosition } from "../adapters/core.js";
import { readLink } from "../logic/links.js";
import { hasMoved, newRound } from "../logic/round.js";
import { listKey } from "../logic/settings.js";
import { deal, freshBoard, leavePractice, practise } from "./rounds.js";
import { closeRun, keepPlaying, showGame } from "./runs.js";

/** @type {(state: State, changes: Partial<Settings>) => State} */
export function changeSettings(state, changes) {
  const { settings: before, round } = state;
  const settings = { ...before, levelChosen: before.levelChosen || "level" in changes, ...changes };
  if (!settings.levelChosen) settings.level = defaultLevelOn(settings.board);

  if (listKey(settings) !== listKey(before)) return closeRun(state, settings);
  if (settings.mark === before.mark && settings.starter === before.starter) return { ...state, settings };
  if (state.practice || round.ended || hasMoved(round))
    return { ...state, settings, notice: { kind: "nextRound" } };
  // It is still the same round, so help that was taken in it stays taken.
  const { assisted, showValues } = round;
  return freshBoard({ ...state, settings, round: { ...deal(settings, state.run), assisted, showValues } });
}

/** @type {(state: State, fragment: string) => State} */
export function openLink(state, fragment) {
  const link = readLink(fragment, readPosition);
  if (!link) return state;
  if ("fault" in link) return { ...state, notice: { kind: "brokenLink", ...link } };

  const { game, mark } = link;
  const level = link.level ?? defaultLevelOn(game.board);
  const ready = showGame(keepPlaying(state));
  if (game.moves.length > 0) return practise(ready, newRound(game, mark, level));
  const settings = { board: game.board, level, levelChosen: link.level !== null, mark, starter: game.first };
  return changeSettings(leavePractice(ready), settings);
}

/** @type {(state: State, language: Language) => State} */
export const setLanguage = (state, language) => ({ ...state, language });
