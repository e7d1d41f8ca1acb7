/**
 * What `Think on` has found. Unlike the passes that every position gets, it would take long to find again, so it is
 * kept in the profile, and every analysis is given it.
 */

/** @import { AnalysisMode } from "../../logic/mode.js" */
/** @import { LongSearch } from "../../logic/progress.js" */
/** @import { State } from "../../logic/state.js" */
import { keptSearch, withBestMoves } from "../../core/coach.js";
import { gameAfter, gameAt, ifLegal } from "../../core/game.js";
import { PASS_MS } from "../../core/questions.js";
import { addProgress } from "../../logic/state.js";

/**
 * The position then needs no shorter passes. It throws the core's error unless every line can be played.
 * @type {(analysis: AnalysisMode, search: LongSearch) => AnalysisMode}
 */
function withSearch(analysis, { position, best }) {
  const [game, knowledge] = [gameAt(position), withBestMoves(analysis.knowledge, position, best)];
  for (const { variation } of [best.verdict, ...best.moves]) gameAfter(game, [...game.moves, ...variation]);
  return { ...analysis, knowledge, searchCounts: { ...analysis.searchCounts, [position]: PASS_MS.length } };
}

/**
 * Gives the analysis the searches that it lacks. One that is damaged is passed over.
 * @type {(state: State) => State}
 */
export function followSearches(state) {
  const [{ mode }, { searches }] = [state, state.progress];
  if (mode.kind !== "analysis" || mode.searches === searches) return state;
  const added = [...searches.values()].filter((it) => it !== mode.searches.get(it.position));
  const informed = added.reduce((now, search) => ifLegal(() => withSearch(now, search)) ?? now, mode);
  return { ...state, mode: { ...informed, searches } };
}

/**
 * Keeps a pass of `Think on`. What is already known of its position stands, if that proves more.
 * @type {(state: State, analysis: AnalysisMode, search: LongSearch) => State}
 */
export function keepSearch(state, analysis, search) {
  const mode = withSearch(analysis, search);
  const best = keptSearch(mode.knowledge, search.position) ?? search.best;
  return followSearches(addProgress({ ...state, mode }, { searches: [{ ...search, best }] }));
}
