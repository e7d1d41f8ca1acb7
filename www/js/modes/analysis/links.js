/** The link to an analysis, and the analysis that a link opens. */

/** @import { Game } from "../../core/game.js" */
/** @import { NodeId } from "../../core/tree.js" */
/** @import { AnalysisLink, Link, WrittenLink } from "../../logic/links.js" */
/** @import { AnalysisMode } from "../../logic/mode.js" */
/** @import { State } from "../../logic/state.js" */
/** @import { Study } from "../../logic/study.js" */
import { gameAt } from "../../core/game.js";
import { mainMatch, ROOT, treeOfGame } from "../../core/tree.js";
import { isEmptyBoard, isOver } from "../../logic/game.js";
import { gameNodes, gameThrough, setupNodes, setupOf } from "../../logic/lines.js";
import { shownIn } from "../../logic/mode.js";
import { startsWith } from "../../logic/moves.js";
import { activeSettings } from "../../logic/state.js";
import { allowsOpening, editedTree, isEntry, newStudy } from "../../logic/study.js";
import { tryLine } from "./editing.js";
import { reviewedCount } from "./findings.js";
import { gameIn } from "./logic.js";
import { closedStudy, guestAt, openStudy } from "./opening.js";
import { reviewInBackground, startReview } from "./reviewing.js";
import { goTo } from "./stepping.js";

/**
 * A link holds the game and the line on the board, from the latest set-up. A step of a walk becomes a side line.
 * @type {(analysis: AnalysisMode) => WrittenLink}
 */
export function linkTo(analysis) {
  const { study, node, walk, player } = analysis;
  const own = gameThrough(study.tree, setupOf(study.tree, node));
  const matches = [study.played && gameAt(study.played.position), mainMatch(study.tree)];
  const game = matches.find((match) => match?.position === own.position) ?? own;
  const line = walk?.shown ?? gameThrough(study.tree, node);
  return {
    game,
    opponent: player.settings.opponent,
    mark: player.mark ?? game.turn,
    analysis: {
      line: startsWith(game.moves, line.moves) ? null : line,
      step: shownIn(analysis).moves.length,
      hasMark: player.mark !== null,
      isRecord: player.mark === null && !isEntry(study),
    },
  };
}

/**
 * The set-up node at which a game starts in a study, if the study has that game.
 * @type {(study: Study, game: Game) => NodeId | null}
 */
function findGame(study, game) {
  const { tree } = study;
  if (gameThrough(tree, ROOT).board !== game.board || !allowsOpening(study, game.opening)) return null;
  for (const setup of setupNodes(tree)) if (gameThrough(tree, setup).position === game.position) return setup;
  return null;
}

/**
 * After Back, the link leads into the study that was just closed. Otherwise it makes a new one.
 * @type {(state: State, link: Link, place: AnalysisLink) => Study}
 */
function studyFor(state, link, { line, hasMark, isRecord }) {
  const { game, flipped, stones } = { ...activeSettings(state), ...link };
  const isOwn = !hasMark && !isRecord;
  const earlier = closedStudy(state, (study) => isEntry(study) === isOwn && findGame(study, game) !== null);
  if (earlier) return earlier;
  const tree = editedTree(treeOfGame(game), [{ kind: "try", node: ROOT, moves: line?.moves ?? [] }]);
  return newStudy(tree, { origin: isOwn ? "entry" : "game", flipped, stones });
}

/**
 * A link that names neither a line nor a step opens as a review does.
 * @type {(state: State, link: Link, place: AnalysisLink) => State}
 */
export function openLinked(state, link, place) {
  const [{ game, opponent, mark }, { line, step, hasMark }] = [link, place];
  const study = studyFor(state, link, place);
  const keepsPlace = line !== null || step !== null;
  return openStudy(state, study, guestAt(game, hasMark ? mark : null, opponent), (bare) => {
    const analysis = { ...bare, lookup: { byPosition: !isEmptyBoard(game), keepsPlace } };
    if (!keepsPlace) return startReview(analysis);
    const isBeingEntered = isEntry(study) && !isOver(gameIn(analysis));
    const wasStopped = reviewedCount(analysis.review.findings) > 0;
    const opened = isBeingEntered || wasStopped ? analysis : reviewInBackground(analysis);
    const atEnd = tryLine(opened, findGame(study, game) ?? ROOT, (line ?? game).moves);
    return step === null ? atEnd : goTo(atEnd, gameNodes(atEnd.study.tree, atEnd.node)[step] ?? atEnd.node);
  });
}
