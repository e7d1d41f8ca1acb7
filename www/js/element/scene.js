/** What the element shows and says. */

import { levels } from "../core/bindings.js";
/** @import { Language } from "../logic/language.js" */
/** @import { Scene } from "../logic/scene.js" */
/** @import { Texts } from "../texts/en.js" */
/** @import { Exercise, Fault } from "./exercise.js" */
import { isOver, statusMark, winnerOf } from "../logic/game.js";
import {
  failedLineText,
  forcedPassText,
  foulText,
  goalText,
  previewText,
  sentences,
} from "../texts/phrases.js";
import { canMove, hasMoved, isComputersTurn } from "./exercise.js";

/**
 * The element's few words that the page has no use for.
 * @type {Record<Language, { position: string, level: string, levels: string, look: string }>}
 */
const WORDS = {
  en: {
    position: "The board’s position is wrong:",
    level: "The board’s level is wrong:",
    levels: "Choose from",
    look: "The board’s look is wrong: it is stones or marks, and not",
  },
  fi: {
    position: "Ruudukon asema on väärä:",
    level: "Ruudukon vaikeustaso on väärä:",
    levels: "Vaihtoehdot ovat",
    look: "Ruudukon ulkoasu on väärä: se on stones tai marks, ei",
  },
};

/** @type {(fault: Fault, texts: Texts) => string} */
export function faultText({ fault, text }, texts) {
  const words = WORDS[texts.language];
  if (fault === "look") return `${words.look} ${texts.quote(text)}.`;
  const cause = sentences(texts.quote(text), texts.linkFaults[fault]);
  if (fault !== "level") return sentences(words.position, cause);
  return sentences(words.level, cause, `${words.levels} ${levels().join(", ")}.`);
}

/** @type {(exercise: Exercise, texts: Texts) => string} */
function statusText(exercise, texts) {
  const { start, game, level, readonly } = exercise;
  if (isComputersTurn(exercise)) return texts.status.thinking;
  const result = game.results[start.turn];
  const hasOwnSide = level !== null && !readonly && game.isJudged && !isOver(start);
  if (hasOwnSide || result === "draw") return texts.status[result === "notend" ? "yours" : result];
  const winner = winnerOf(game);
  return winner ? texts.wonBy(texts.sides[winner]) : texts.turnOf(texts.sides[game.turn]);
}

/** @type {(exercise: Exercise, texts: Texts) => string} */
function remarkText(exercise, texts) {
  const { game, preview } = exercise;
  if (!game.isJudged) return texts.unknownRule;
  const news = foulText(game, texts) || forcedPassText(game, texts) || failedLineText(game, texts);
  if (!canMove(exercise)) return news;
  if (preview !== null) return previewText(game, preview, texts);
  return news || (hasMoved(exercise) ? "" : goalText(game, texts));
}

/** @type {(exercise: Exercise, texts: Texts) => Scene} */
export function sceneOf(exercise, texts) {
  const { game, preview } = exercise;
  const isOpen = canMove(exercise);
  return {
    game,
    status: statusText(exercise, texts),
    statusMark: statusMark(game),
    remark: remarkText(exercise, texts),
    isOpen,
    isBusy: isComputersTurn(exercise),
    preview: isOpen ? preview : null,
  };
}
