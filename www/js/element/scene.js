/** What the element shows and says. */

import { levels } from "../core/bindings.js";
/** @import { Language } from "../logic/language.js" */
/** @import { Scene } from "../logic/scene.js" */
/** @import { Texts } from "../texts/en.js" */
/** @import { Viewer } from "../texts/match-steps.js" */
/** @import { Exercise, Fault } from "./exercise.js" */
import { isOver, statusMark, winnerOf } from "../logic/game.js";
import { choiceText, newsText, openingStep, winnerName } from "../texts/match-steps.js";
import { goalText, previewText, sentences } from "../texts/phrases.js";
import { canMove, hasMoved, isComputersTurn } from "./exercise.js";

/**
 * The element's few words that the page has no use for. Each but the last comes before the text at fault.
 * @type {Record<Language, Record<"position" | "level" | "look" | "opening" | "clock" | "levels", string>>}
 */
const WORDS = {
  en: {
    position: "The board’s position is wrong:",
    level: "The board’s level is wrong:",
    look: "The board’s look is stones or marks, and not",
    opening: "Swap2 needs five in a row from an empty board. This position cannot have the opening",
    clock: "A clock such as 5+3 is set before the first move. This position cannot have the clock",
    levels: "Choose from",
  },
  fi: {
    position: "Ruudukon asema on väärä:",
    level: "Ruudukon vaikeustaso on väärä:",
    look: "Ruudukon ulkoasu on stones tai marks, ei",
    opening: "Swap2 vaatii viiden suoran ja tyhjän ruudukon. Tähän asemaan ei sovi avaus",
    clock: "Kello, kuten 5+3, asetetaan ennen ensimmäistä siirtoa. Tähän asemaan ei sovi kello",
    levels: "Vaihtoehdot ovat",
  },
};

/** @type {(fault: Fault, texts: Texts) => string} */
export function faultText({ fault, text }, texts) {
  const words = WORDS[texts.language];
  if (fault === "look" || fault === "opening" || fault === "clock")
    return `${words[fault]} ${texts.quote(text)}.`;
  const cause = sentences(texts.quote(text), texts.linkFaults[fault]);
  if (fault !== "level") return sentences(words.position, cause);
  return sentences(words.level, cause, `${words.levels} ${levels().join(", ")}.`);
}

/** @type {(exercise: Exercise) => Viewer} */
const viewerOf = ({ level, mark }) => (level === null ? null : mark);

/** @type {(exercise: Exercise, texts: Texts) => string} */
function statusText(exercise, texts) {
  const { start, game, mark, level, readonly } = exercise;
  if (isComputersTurn(exercise)) return texts.status.thinking;
  const result = game.results[mark];
  const hasOwnSide = level !== null && !readonly && game.isJudged && !isOver(start);
  if (hasOwnSide || result === "draw") return texts.status[result === "notend" ? "yours" : result];
  const winner = winnerOf(game);
  return winner ? texts.wonBy(winnerName(game, winner, texts)) : texts.turnOf(texts.sides[game.turn]);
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
export function sceneOf(exercise, texts) {
  const { game, preview } = exercise;
  const isOpen = canMove(exercise);
  const step = isOpen ? openingStep(game, viewerOf(exercise), texts) : null;
  return {
    game,
    decisions: step?.decisions,
    status: step?.status ?? statusText(exercise, texts),
    statusMark: statusMark(game),
    remark: (preview === null && step?.remark) || remarkText(exercise, texts),
    isOpen,
    isBusy: isComputersTurn(exercise),
    preview: isOpen ? preview : null,
  };
}
