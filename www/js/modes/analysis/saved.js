/** An analysis as a game of `My games`. */

/** @import { Review } from "../../core/bindings.js" */
/** @import { AnalysisMode } from "../../logic/mode.js" */
/** @import { SavedGame, WholeGame } from "../../logic/saved-game.js" */
/** @import { Study } from "../../logic/study.js" */
import { gameAt } from "../../core/game.js";
import { detailsOf, infoOf, mainGame, nodeAt, ROOT, sgfOf, treeOfGame } from "../../core/tree.js";
import { hasMarks } from "../../logic/game.js";
import { hasNotes } from "../../logic/lines.js";
import { factsOfRecord, isPlayedHere, savedGame } from "../../logic/saved-game.js";
import { gameInfoOf, newStudy, revisionOf } from "../../logic/study.js";
import { isWhole } from "./findings.js";
import { gameIn } from "./logic.js";

/**
 * Whether a study is a bare board, with no stones, moves, notes or record.
 * @type {(study: Study) => boolean}
 */
export function isEmpty({ tree, record }) {
  const root = nodeAt(tree, ROOT);
  const hasFacts = Object.values(infoOf(tree)).some(Boolean) || detailsOf(tree).result !== null;
  return !record && root.children.length === 0 && !hasNotes(root) && !hasFacts && !hasMarks(mainGame(tree));
}

/**
 * @typedef {Pick<SavedGame, "id" | "origin" | "flipped" | "stones" | "position" | "mark" | "opponent">
 *   & Partial<Pick<SavedGame, "x" | "o">>} KnownGame
 */

/** @type {(game: KnownGame) => Pick<Study, "id" | "origin" | "flipped" | "stones" | "played">} */
export const factsOfStudy = ({ id, origin, flipped, stones, position, mark, opponent, x = "", o = "" }) => ({
  ...{ id, origin, flipped, stones },
  // A round's names can only be notes, which its tree has.
  played: isPlayedHere(origin)
    ? { position, mark, opponent, ...(origin === "friend" ? { x, o } : { x: "", o: "" }) }
    : null,
});

/**
 * A study of a game's main line alone. One that was played here is the very game that `My games` has.
 * @type {(game: KnownGame) => Study}
 */
export function bareStudy(game) {
  const facts = factsOfStudy(game);
  return newStudy(treeOfGame(gameAt(game.position)), facts.played ? { ...facts, revision: "" } : facts);
}

/** @type {(analysis: AnalysisMode) => Review | null} */
export const finishedReview = (analysis) =>
  isWhole(analysis.review) && analysis.review.game.position === gameIn(analysis).position
    ? analysis.review.findings
    : null;

/**
 * A position that was only looked at, as for a hint, is not.
 * @type {(analysis: AnalysisMode) => boolean}
 */
export function isWorthSaving(analysis) {
  const { study } = analysis;
  const hasWork = study.savedAs !== null || study.edits.length > 0 || finishedReview(analysis) !== null;
  return !isEmpty(study) && (hasWork || study.record !== null || study.played !== null);
}

/** @type {(analysis: AnalysisMode) => SavedGame} */
export function savedStudy(analysis) {
  const { study, player } = analysis;
  const { id, origin, flipped, stones, tree, played } = study;
  return savedGame(played ? gameAt(played.position) : gameIn(analysis), {
    ...{ id, origin, flipped, stones, revision: revisionOf(study), mark: player.mark },
    ...played,
    ...factsOfRecord({ ...gameInfoOf(study), result: played ? null : detailsOf(tree).result }),
  });
}

/** @type {(analysis: AnalysisMode) => WholeGame} */
export function wholeStudy(analysis) {
  const game = savedStudy(analysis);
  const sgf = game.revision === "" ? null : sgfOf(analysis.study.tree);
  return { game, details: { sgf, review: finishedReview(analysis) } };
}
