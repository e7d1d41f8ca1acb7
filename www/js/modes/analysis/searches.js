/** What `Think on` has found. Unlike the passes that every position gets, it would take long to find again. */

/** @import { AnalysisMode } from "../../logic/mode.js" */
/** @import { LongSearch } from "../../logic/saved-game.js" */
import { keptSearch, withBestMoves } from "../../core/coach.js";
import { gameAfter, gameAt, ifLegal } from "../../core/game.js";

/** @type {(analysis: AnalysisMode, position: string) => LongSearch | undefined} */
export const longSearchOf = ({ searches }, position) => searches.find((it) => it.position === position);

/**
 * An earlier search of the same position stands if it proved more.
 * @type {(analysis: AnalysisMode, search: LongSearch) => AnalysisMode}
 */
export function withLongSearch(analysis, { position, passMs, best }) {
  const knowledge = withBestMoves(analysis.knowledge, position, best);
  const others = analysis.searches.filter((it) => it.position !== position);
  const kept = { position, passMs, best: keptSearch(knowledge, position) ?? best };
  return { ...analysis, knowledge, searches: [...others, kept] };
}

/**
 * Throws the core's error unless every line can be played.
 * @type {(analysis: AnalysisMode, search: LongSearch) => AnalysisMode}
 */
function withChecked(analysis, search) {
  const [game, added] = [gameAt(search.position), withLongSearch(analysis, search)];
  for (const { variation } of [search.best.verdict, ...search.best.moves])
    gameAfter(game, [...game.moves, ...variation]);
  return added;
}

/**
 * Takes in those that `My games` has, and the analysis lacks. One that cannot be read is left to be made again.
 * @type {(analysis: AnalysisMode, stored: LongSearch[]) => AnalysisMode}
 */
export const withStoredSearches = (analysis, stored) =>
  stored.reduce(
    (now, search) =>
      longSearchOf(now, search.position) ? now : (ifLegal(() => withChecked(now, search)) ?? now),
    analysis,
  );
