/** What the element shows and says. */

/** @import { Scene } from "../logic/scene.js" */
/** @import { Texts } from "../texts/en.js" */
/** @import { Viewer } from "../texts/match-steps.js" */
/** @import { Exercise } from "./exercise.js" */
/** @import { Solving } from "./puzzle.js" */
import { isOver, statusMark, winnerOf } from "../logic/game.js";
import { isInOpening } from "../logic/match.js";
import { numbered } from "../logic/scene.js";
import { attemptScene } from "../modes/puzzle/scene.js";
import { choiceText, newsText, openingStep, playerName, winnerName } from "../texts/match-steps.js";
import { goalText, previewText } from "../texts/phrases.js";
import { canMove, hasMoved, isComputersTurn, stepOf } from "./exercise.js";

/** @type {(exercise: Exercise) => Viewer} */
const viewerOf = ({ isLocked, mark }) => (isLocked ? mark : null);

/** @type {(exercise: Exercise, texts: Texts) => string} */
function statusText(exercise, texts) {
  const { start, game, mark, isLocked, readonly } = exercise;
  if (isComputersTurn(exercise)) return texts.status.thinking;
  const result = game.results[mark];
  const hasOwnSide = isLocked && !readonly && game.isJudged && !isOver(start);
  if (result === "draw" || (hasOwnSide && result !== "notend")) return texts.status[result];
  if (hasOwnSide && game.actor === mark) return texts.status.yours;
  const winner = winnerOf(game);
  if (winner) return texts.wonBy(winnerName(game, winner, texts));
  return texts.turnOf(isInOpening(game) ? playerName(game, game.actor, texts) : texts.sides[game.turn]);
}

/** @type {(exercise: Exercise, texts: Texts) => string} */
function remarkText(exercise, texts) {
  const { game, preview } = exercise;
  if (!game.isJudged) return texts.unknownRule;
  const viewer = viewerOf(exercise);
  const news = newsText(game, viewer, texts);
  if (!canMove(exercise)) return news;
  if (preview !== null) return previewText(game, preview, texts);
  return news || (hasMoved(exercise) ? choiceText(game, viewer, texts) : goalText(game, texts));
}

/** @type {(exercise: Exercise, texts: Texts) => Scene} */
function matchScene(exercise, texts) {
  const { game, preview } = exercise;
  const step = canMove(exercise) ? openingStep(game, viewerOf(exercise), texts) : null;
  return {
    game,
    decisions: step?.decisions,
    status: step?.status ?? statusText(exercise, texts),
    statusMark: statusMark(game),
    remark: (preview === null && step?.remark) || remarkText(exercise, texts),
    isBusy: isComputersTurn(exercise),
  };
}

/**
 * The puzzle's claim is not made until it has been checked.
 * @type {(exercise: Exercise, solving: Solving, texts: Texts) => Scene}
 */
function solvingScene({ preview }, { attempt, check }, texts) {
  const scene = attemptScene({ ...attempt, preview }, texts);
  const isSettled = check.kind === "passed" || attempt.step.kind === "solved";
  return isSettled ? scene : { ...scene, status: texts.turnOf(texts.sides[attempt.game.turn]) };
}

/** @type {(exercise: Exercise, texts: Texts) => Scene} */
function plainScene(exercise, texts) {
  const { game, earlier, solving } = exercise;
  if (!earlier) return solving ? solvingScene(exercise, solving, texts) : matchScene(exercise, texts);
  const status = texts.coach.gameStep(stepOf(exercise), game.moves.length);
  return { game: earlier, status, statusMark: statusMark(earlier), remark: "", namesCells: solving !== null };
}

/** @type {(exercise: Exercise, texts: Texts) => Scene} */
export function sceneOf(exercise, texts) {
  const { preview, notes, hasNumbers } = exercise;
  const [scene, isOpen] = [plainScene(exercise, texts), canMove(exercise)];
  const { game } = scene;
  return {
    ...scene,
    isOpen,
    preview: isOpen ? preview : null,
    notes,
    // A refutation or a solution counts from 1 too, so the game's numbers give way to it.
    numbered: scene.numbered ?? numbered(game, hasNumbers ? game.moves : [], 0),
  };
}
