/** What the board shows, and what is said around it, while a round is played. */

/** @import { Toss } from "../../core/bindings.js" */
/** @import { Round } from "../../logic/round.js" */
/** @import { CountedRound } from "../../logic/run.js" */
/** @import { Scene } from "../../logic/scene.js" */
/** @import { State } from "../../logic/state.js" */
/** @import { Texts } from "../../texts/en.js" */
import { gameAt } from "../../core/game.js";
import { isDense, nameOf, statusMark, winnerOf } from "../../logic/game.js";
import { menuLevels } from "../../logic/ladder.js";
import { offerIn } from "../../logic/offers.js";
import { isComputersTurn, isPlayersTurn, resultOf } from "../../logic/round.js";
import { activeRound, practiceIn } from "../../logic/state.js";
import {
  boardName,
  levelName,
  overlineText,
  sentences,
  sizeName,
  withTermsExplained,
} from "../../texts/phrases.js";
import { aidsOf, canMove, gameToContinue, shownHint, shownToss } from "./logic.js";

/** @type {(round: Round, texts: Texts) => string} */
function statusText(round, texts) {
  const result = resultOf(round);
  if (round.opponent.kind === "person" && result !== "draw") {
    const winner = winnerOf(round.game);
    return winner ? texts.wonBy(winner) : texts.turnOf(round.game.turn);
  }
  if (result !== "notend") return texts.status[result];
  return isComputersTurn(round) ? texts.status.thinking : texts.status.yours;
}

/** @type {(toss: Toss, texts: Texts) => string} */
function tossText({ throws, first }, texts) {
  /** @param {"x" | "o"} side */
  const total = (side) => (throws.at(-1)?.[side] ?? []).reduce((sum, face) => sum + face, 0);
  return sentences(throws.length > 1 && texts.tossTied, texts.tossed(total("x"), total("o"), first));
}

/** @type {(state: State, texts: Texts) => string} */
function remarkText(state, texts) {
  const round = activeRound(state);
  const { hint, preview, values, valuesDone } = aidsOf(state);
  if (preview !== null) return texts.touchAgain(nameOf(round.game, preview));
  if (hint === "wanted") return texts.hinting;
  if (hint?.reason === "delaysLoss") return texts.hintedLost(round.game.turn, nameOf(round.game, hint.cell));
  if (hint) return texts.hinted(nameOf(round.game, hint.cell), texts.reasons[hint.reason]);
  const overline = overlineText(round.game, texts);
  if (overline) return overline;
  if (round.showValues && isPlayersTurn(round)) {
    const proven = Object.values(values).filter((value) => value !== "unknown").length;
    const legalMoves = round.game.legal.filter(Boolean).length;
    const progress = valuesDone ? proven < legalMoves && texts.unproven : texts.valuing;
    return sentences(isDense(round.game) && proven > 0 && texts.valueKey, progress);
  }
  const toss = shownToss(state);
  return toss ? tossText(toss, texts) : "";
}

/**
 * Explains why the score does not follow the board.
 * @type {(counted: CountedRound, round: Round, texts: Texts) => string}
 */
function countedAsText({ result }, { opponent }, texts) {
  if (opponent.kind === "computer" || result === "draw") return texts.countedAs[result];
  return texts.countedFor(result === "win" ? "X" : "O");
}

/** @type {(state: State, texts: Texts) => string} */
function stakesText(state, texts) {
  const round = activeRound(state);
  if (practiceIn(state)) return texts.practice;
  const earnsPoints = round.opponent.kind === "computer";
  if (!round.ended) return earnsPoints && round.assisted ? texts.assisted : "";

  const counted = state.run.at(-1);
  if (!counted) return texts.alreadyCounted;
  if (counted.position !== round.game.position) return countedAsText(counted, round, texts);
  return earnsPoints ? sentences(texts.earned(counted.points), counted.assisted && texts.assisted) : "";
}

/** @type {(state: State, texts: Texts) => string | undefined} */
function offerText(state, texts) {
  const [last, offer] = [gameToContinue(state), offerIn(state)];
  if (last) return texts.games.continueLast(sizeName(gameAt(last.board)));
  if (!offer) return undefined;
  if ("board" in offer) return texts.offerBoard(boardName(gameAt(offer.board), texts));
  return texts.offerLevel(
    levelName(offer.level, menuLevels(state.settings, state.lists), texts),
    offer.isStronger,
  );
}

/**
 * Between two people, a game that is not drawn is a win for one of them.
 * @type {(round: Round) => Scene["ending"]}
 */
function endingOf(round) {
  const result = resultOf(round);
  if (result === "notend") return undefined;
  return result === "lose" && round.opponent.kind === "person" ? "win" : result;
}

/** @type {(state: State, texts: Texts) => Scene} */
export function playScene(state, texts) {
  const round = activeRound(state);
  const { game } = round;
  const { preview, values } = aidsOf(state);
  const hint = shownHint(state);
  return {
    game,
    status: statusText(round, texts),
    statusMark: statusMark(game),
    remark: withTermsExplained(remarkText(state, texts), texts),
    stakes: stakesText(state, texts),
    offer: offerText(state, texts),
    ending: endingOf(round),
    namesCells: practiceIn(state)?.namesCells,
    toss: shownToss(state),
    isOpen: canMove(state),
    isBusy: isComputersTurn(round),
    advice: hint && { cell: hint.cell, mark: game.turn },
    preview,
    values: round.showValues ? values : {},
  };
}
