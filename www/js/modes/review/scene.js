/** What the board shows, and what is said around it, in a review. */

/** @import { ReviewMode } from "../../logic/mode.js" */
/** @import { Scene } from "../../logic/scene.js" */
/** @import { State } from "../../logic/state.js" */
/** @import { Texts } from "../../texts/en.js" */
import { isOver, moverAt, nameOf, other, winnerOf } from "../../logic/game.js";
import { activeRound } from "../../logic/state.js";
import { sentences } from "../../texts/phrases.js";
import { shownMistake } from "./logic.js";

/** @type {(review: ReviewMode, texts: Texts) => string} */
function remarkText(review, texts) {
  const { shown, findings, done, steered } = review;
  const mistake = shownMistake(review);
  if (mistake && mistake.before !== "lose") {
    const { index, before, better } = mistake;
    const played = nameOf(shown, shown.moves[index] ?? 0);
    const verdict = texts.mistakes[before](moverAt(shown, index), played, nameOf(shown, better));
    // If the value before it is unknown, the round may have been decided earlier.
    return sentences(verdict, index === findings.deciding && before !== "unknown" && texts.deciding);
  }
  if (!steered) return done ? texts.noMistake : texts.reviewing;
  const winner = winnerOf(shown);
  if (isOver(shown)) return winner ? texts.wonBy(winner) : texts.status.draw;

  const value = findings.values[shown.moves.length] ?? "unknown";
  if (value === "unknown") return done ? texts.notProven : texts.reviewing;
  return value === "draw"
    ? texts.provenDraw
    : texts.provenWin(value === "win" ? shown.turn : other(shown.turn));
}

/** @type {(state: State, review: ReviewMode, texts: Texts) => Scene} */
export function reviewScene(state, review, texts) {
  const { shown } = review;
  const mistake = shownMistake(review);
  return {
    game: shown,
    status: texts.reviewStep(shown.moves.length, activeRound(state).game.moves.length),
    statusMark: null,
    remark: remarkText(review, texts),
    isMistake: mistake !== undefined,
    advice: mistake ? { cell: mistake.better, mark: moverAt(shown, mistake.index) } : null,
  };
}
