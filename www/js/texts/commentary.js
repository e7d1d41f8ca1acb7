/** What the page says about a state: around the board, of the dice, and in a notice. */

/** @import { Game } from "../logic/game.js" */
/** @import { Review } from "../logic/review.js" */
/** @import { Toss } from "../logic/round.js" */
/** @import { Notice, State } from "../logic/state.js" */
/** @import { Texts } from "./en.js" */
import { isDense, isOver, moverAt, other, turnsLeft } from "../logic/game.js";
import { shownMistake } from "../logic/review.js";
import { isComputersTurn, isPlayersTurn, resultOf } from "../logic/round.js";
import { activeRound, shownToss } from "../logic/state.js";

/** @type {(...parts: (string | false | null)[]) => string} */
export const sentences = (...parts) => parts.filter(Boolean).join(" ");

/** @type {(board: string, texts: Texts) => string} */
export function boardName(board, texts) {
  const [rows = 0, columns = 0, toWin = 0] = board.split("x").map(Number);
  return texts.boardName(rows, columns, toWin);
}

/** @type {(game: Game, texts: Texts) => string} */
export function lastMoveText(game, texts) {
  const last = game.moves.at(-1);
  return last === undefined ? "" : texts.played(other(game.turn), nameOf(game, last));
}

/** @type {(state: State, texts: Texts) => string} */
export function statusText(state, texts) {
  const round = activeRound(state);
  const { game } = round;
  const result = resultOf(round);
  if (state.review) return texts.reviewStep(state.review.shown.moves.length, game.moves.length);
  if (round.level === "none" && result !== "draw") {
    return result === "notend" ? texts.turnOf(game.turn) : texts.wonBy(other(game.turn));
  }
  if (result !== "notend") return texts.status[result];
  return isComputersTurn(round) ? texts.status.thinking : texts.status.yours;
}

/**
 * What there is to add to the status: a line from the coach, and a line on what the round is worth.
 * @param {State} state
 * @param {Texts} texts
 * @param {string} [filler] Stands in for the coach's line when there is none.
 */
export function detailText(state, texts, filler = "") {
  if (state.review) return reviewText(state.review, texts);
  return [aidText(state, texts) || filler, stakesText(state, texts)].filter(Boolean).join("\n");
}

/** @type {(state: State, texts: Texts) => string} */
export function experimentText({ trial, experiment }, texts) {
  if (trial) return texts.experimenting;
  return experiment ? texts.experimented(experiment.mean, experiment.deviation) : texts.experimentIntro;
}

/** @type {(notice: Notice, texts: Texts) => string} */
export function noticeText(notice, texts) {
  if (notice.kind !== "brokenLink") return texts.notices[notice.kind];
  const piece = notice.fault !== "noGame" && texts.quote(notice.text);
  return sentences(texts.brokenLink, piece, texts.linkFaults[notice.fault]);
}

/** @type {(game: Game, cell: number) => string} */
const nameOf = (game, cell) => game.names[cell] ?? "";

/** @type {(state: State, texts: Texts) => string | null} */
function aidText(state, texts) {
  const round = activeRound(state);
  const { hint, preview, values, valuesDone } = state.aids;
  if (preview !== null) return texts.touchAgain(nameOf(round.game, preview));
  if (hint === "wanted") return texts.hinting;
  if (hint) return texts.hinted(nameOf(round.game, hint.cell), texts.reasons[hint.reason]);
  if (round.showValues && isPlayersTurn(round)) {
    const proven = Object.values(values).filter((value) => value !== "unknown").length;
    const progress = valuesDone ? proven < turnsLeft(round.game) && texts.unproven : texts.valuing;
    return sentences(isDense(round.game) && proven > 0 && texts.valueKey, progress);
  }
  const toss = shownToss(state);
  return toss && tossText(toss, texts);
}

/** @type {(toss: Toss, texts: Texts) => string} */
function tossText({ throws, first }, texts) {
  /** @param {"x" | "o"} side */
  const total = (side) => (throws.at(-1)?.[side] ?? []).reduce((sum, face) => sum + face, 0);
  return sentences(throws.length > 1 && texts.tossTied, texts.tossed(total("x"), total("o"), first));
}

/**
 * What the round is worth.
 * @type {(state: State, texts: Texts) => string | false}
 */
function stakesText({ practice, round, run }, texts) {
  if (practice) return texts.practice(texts.opponents[practice.level]);
  if (round.level === "none") return round.ended && !isOver(round.game) && texts.alreadyCounted;
  if (!round.ended) return round.assisted && texts.assisted;
  const counted = run.at(-1);
  if (counted?.position !== round.game.position) return texts.alreadyCounted;
  return sentences(texts.earned(counted.points), counted.assisted && texts.assisted);
}

/** @type {(review: Review, texts: Texts) => string} */
function reviewText(review, texts) {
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
  if (isOver(shown)) return shown.line.length > 0 ? texts.wonBy(other(shown.turn)) : texts.status.draw;

  const value = findings.values[shown.moves.length] ?? "unknown";
  if (value === "unknown") return done ? texts.notProven : texts.reviewing;
  return value === "draw"
    ? texts.provenDraw
    : texts.provenWin(value === "win" ? shown.turn : other(shown.turn));
}
