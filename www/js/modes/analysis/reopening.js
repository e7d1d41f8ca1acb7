/** A study opens at once with what the page has. When `My games` has more of it, that takes its place. */

/** @import { AnalysisMode, Lookup } from "../../logic/mode.js" */
/** @import { SavedGame, WholeGame } from "../../logic/saved-game.js" */
/** @import { Study } from "../../logic/study.js" */
import { ifLegal } from "../../core/game.js";
import { detailsOf, gameAtNode, lineThrough, nodeAt, ROOT, recordOfSgf, treeOfSgf } from "../../core/tree.js";
import { isOver, isSameStart } from "../../logic/game.js";
import { follow, gameNodes, gameThrough, nodeAtPath, setupNodes } from "../../logic/lines.js";
import { shownIn } from "../../logic/mode.js";
import { isUnfinished } from "../../logic/saved-game.js";
import { allowsOpening, isEntry, newStudy } from "../../logic/study.js";
import { tryLine } from "./editing.js";
import { gameIn } from "./logic.js";
import { newAnalysis } from "./opening.js";
import { reviewInBackground, startReview, takeFindings } from "./reviewing.js";
import { bareStudy, factsOfStudy, finishedReview, savedStudy } from "./saved.js";
import { goTo, goToMove } from "./stepping.js";

/**
 * A game opens at its deciding move, and an entry where the player can go on with it. A book or a diagram is read
 * from its start, so the review leaves the board there.
 * @type {(analysis: AnalysisMode) => AnalysisMode}
 */
export function startReading(analysis) {
  const { study } = analysis;
  if (isEntry(study) && !isOver(gameIn(analysis))) return goToMove(analysis, Infinity);
  const nodes = lineThrough(study.tree, ROOT).map((id) => nodeAt(study.tree, id));
  const isPlain = nodes.every(
    ({ id, children, isSetup }) => children.length < 2 && (id === ROOT || !isSetup),
  );
  return isPlain || !study.record
    ? startReview(goToMove(analysis, Infinity))
    : reviewInBackground(goTo(analysis, ROOT));
}

/** @type {(whole: WholeGame) => Study} */
function studyOf({ game, details }) {
  if (!details?.sgf) return bareStudy(game);
  const record = game.origin === "record" ? recordOfSgf(details.sgf) : null;
  return newStudy(treeOfSgf(details.sgf), { ...factsOfStudy(game), revision: game.revision, record });
}

/**
 * Throws the core's error if the tree cannot be read. A review that cannot be read is left to be made again.
 * @type {(analysis: AnalysisMode, whole: WholeGame) => AnalysisMode}
 */
export function withStoredStudy(analysis, whole) {
  const { over, player } = analysis;
  const { game, details } = whole;
  // The study that is open may have more than the stored one: its file, and the edits that can be undone.
  const isSame = savedStudy(analysis).key === game.key;
  const opened = isSame ? analysis : newAnalysis(over, studyOf(whole), player);
  const saved = {
    ...opened,
    lookup: null,
    study: { ...opened.study, ...factsOfStudy(game), savedAs: game.key },
  };
  const review = finishedReview(saved) ? null : details?.review;
  return (review && ifLegal(() => takeFindings(reviewInBackground(saved), review, true))) || saved;
}

/**
 * The version that an analysis is of: the very one, or else the latest of its game.
 * @type {(analysis: AnalysisMode, lookup: Lookup, candidates: SavedGame[]) => SavedGame | undefined}
 */
export function chooseVersion(analysis, lookup, candidates) {
  const { key, id, position } = savedStudy(analysis);
  const latestFirst = candidates.toSorted((a, b) => b.at - a.at);
  const finished = latestFirst.filter((game) => !isUnfinished(game));
  const isAlike = (/** @type {SavedGame} */ game) =>
    lookup.byPosition && game.position === position && (game.origin === "entry") === isEntry(analysis.study);
  // Two tabs may have played one round to different ends.
  const isItself = (/** @type {SavedGame} */ game) =>
    game.id === id && (!analysis.study.played || game.position === position);
  return (
    latestFirst.find((game) => game.key === (lookup.key ?? key)) ??
    finished.find(isItself) ??
    finished.find(isAlike)
  );
}

/** @type {(reopened: AnalysisMode, earlier: AnalysisMode) => AnalysisMode} */
function atSamePlace(reopened, earlier) {
  if (reopened.study.tree === earlier.study.tree) return reopened;
  const [{ tree }, game] = [reopened.study, gameThrough(earlier.study.tree, earlier.node)];
  const starts = [...setupNodes(tree)].filter((id) => isSameStart(gameAtNode(tree, id), game));
  const start = starts.find((id) => follow(tree, id, game.moves).missing.length === 0) ?? starts[0];
  const line = (start !== undefined && ifLegal(() => tryLine(reopened, start, game.moves))) || reopened;
  const there = goTo(line, gameNodes(line.study.tree, line.node)[shownIn(earlier).moves.length] ?? line.node);
  return earlier.review.stage === "running" ? reviewInBackground(there) : there;
}

/**
 * Ends a lookup. If the player has changed the study meanwhile, theirs stays.
 * @type {(analysis: AnalysisMode, asked: Study, whole: WholeGame | null) => AnalysisMode}
 */
export function endLookup(analysis, asked, whole) {
  const { lookup, study } = analysis;
  const reopened = whole && study === asked && ifLegal(() => withStoredStudy(analysis, whole));
  if (!reopened || (lookup?.byPosition && !allowsOpening(reopened.study, detailsOf(study.tree).opening)))
    return { ...analysis, lookup: null, study: study.savedAs ? { ...study, savedAs: null } : study };
  if (lookup?.path) return goTo(reopened, nodeAtPath(reopened.study.tree, lookup.path));
  if (lookup?.moves !== undefined) return reviewInBackground(goToMove(reopened, lookup.moves));
  const isUnchanged = reopened.study.tree === study.tree;
  return lookup?.keepsPlace || isUnchanged ? atSamePlace(reopened, analysis) : startReading(reopened);
}
