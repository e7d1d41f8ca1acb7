/** What the board shows, and what is said around it, while a round is played. */

/** @import { Hint, Toss } from "../../core/bindings.js" */
/** @import { Game } from "../../core/game.js" */
/** @import { Round } from "../../logic/round.js" */
/** @import { CountedRound } from "../../logic/run.js" */
/** @import { Scene } from "../../logic/scene.js" */
/** @import { Settings } from "../../logic/settings.js" */
/** @import { State } from "../../logic/state.js" */
/** @import { Texts } from "../../texts/en.js" */
/** @import { MatchPart, Viewer } from "../../texts/match-steps.js" */
import { gameAt, threatsOf } from "../../core/game.js";
import { isDense, nameOf, statusMark, winnerOf } from "../../logic/game.js";
import { menuLevels } from "../../logic/ladder.js";
import { offerIn } from "../../logic/offers.js";
import { isComputersTurn, isPlayersTurn, resultOf } from "../../logic/round.js";
import { activeRound, practiceIn } from "../../logic/state.js";
import { choiceText, newsText, openingStep, proposalStep, winnerName } from "../../texts/match-steps.js";
import {
  boardName,
  forbiddenBlockText,
  levelName,
  previewText,
  sentences,
  sizeName,
  winnersIn,
  withTermsExplained,
} from "../../texts/phrases.js";
import { advisedAction, aidsOf, canMove, gameToContinue, shownHint, shownToss } from "./logic.js";

/** @type {(round: Round) => Viewer} */
const viewerOf = ({ opponent, mark }) => (opponent.kind === "person" ? null : mark);

/** @type {(round: Round, texts: Texts) => string} */
function statusText(round, texts) {
  const result = resultOf(round);
  if (round.opponent.kind === "person" && result !== "draw") {
    const winner = winnerOf(round.game);
    return winner
      ? texts.wonBy(winnerName(round.game, winner, texts))
      : texts.turnOf(texts.sides[round.game.turn]);
  }
  if (result !== "notend") return texts.status[result];
  return isComputersTurn(round) ? texts.status.thinking : texts.status.yours;
}

/** @type {(toss: Toss, texts: Texts) => string} */
function tossText({ throws, first }, texts) {
  /** @param {"x" | "o"} side */
  const total = (side) => (throws.at(-1)?.[side] ?? []).reduce((sum, face) => sum + face, 0);
  const { X, O, [first]: starter } = texts.sides;
  return sentences(
    throws.length > 1 && texts.tossTied,
    texts.tossed([X, total("x")], [O, total("o")], starter),
  );
}

/** @type {(state: State, texts: Texts) => string} */
function remarkText(state, texts) {
  const round = activeRound(state);
  const [{ game }, { values, valuesDone }] = [round, aidsOf(state)];
  const news = newsText(game, viewerOf(round), texts);
  if (news) return news;
  const block = game.forbidden.length > 0 && threatsOf(game).forbiddenBlock;
  if (block) return forbiddenBlockText(game, block, texts);
  if (round.showValues && isPlayersTurn(round)) {
    const proven = Object.values(values).filter((value) => value !== "unknown").length;
    const legalMoves = round.game.legal.filter(Boolean).length;
    const progress = valuesDone ? proven < legalMoves && texts.unproven : texts.valuing;
    return sentences(isDense(round.game) && proven > 0 && texts.valueKey, progress);
  }
  const toss = shownToss(state);
  return toss ? tossText(toss, texts) : choiceText(game, viewerOf(round), texts);
}

/**
 * The answer to what the player has just done: pressed a cell, or asked for a hint.
 * @type {(state: State, texts: Texts) => string}
 */
function replyText(state, texts) {
  const [{ game }, { hint, preview }] = [activeRound(state), aidsOf(state)];
  if (preview !== null) return previewText(game, preview, texts);
  if (hint === "wanted") return texts.hinting;
  if (!hint) return "";
  if (!("action" in hint)) return hintText(game, hint, texts);
  const label = stepOf(state, texts)?.decisions.find(({ isAdvised }) => isAdvised)?.label;
  return texts.match.advice(label ?? nameOf(game, Number(hint.action)));
}

/** @type {(game: Game, hint: Hint, texts: Texts) => string} */
function hintText(game, { cell, reason, plies, forbiddenBlock }, texts) {
  const name = nameOf(game, cell);
  // The forbidden point of a longer line is not on the board yet.
  const isNear = reason === "blockIsForbidden" || plies === 2;
  return sentences(
    reason === "delaysLoss"
      ? texts.hintedLost(texts.sides[game.turn], name)
      : texts.hinted(name, texts.reasons[reason]),
    isNear && forbiddenBlockText(game, forbiddenBlock, texts),
  );
}

/**
 * What the match asks of the player, if that is more than a move.
 * @type {(state: State, texts: Texts) => MatchPart | null}
 */
function stepOf(state, texts) {
  const [round, { proposal }] = [activeRound(state), aidsOf(state)];
  if (proposal) return proposalStep(round.game, proposal, viewerOf(round), texts);
  return isPlayersTurn(round) ? openingStep(round.game, viewerOf(round), texts, advisedAction(state)) : null;
}

/**
 * Explains why the score does not follow the board.
 * @type {(counted: CountedRound, settings: Settings, texts: Texts) => string}
 */
function countedAsText({ result }, settings, texts) {
  if (settings.opponent.kind === "computer" || result === "draw") return texts.countedAs[result];
  return texts.countedFor(winnersIn(settings, texts)[result]);
}

/** @type {(state: State, texts: Texts) => string} */
function stakesText(state, texts) {
  const round = activeRound(state);
  if (practiceIn(state)) return texts.practice;
  const earnsPoints = round.opponent.kind === "computer";
  if (!round.ended) return earnsPoints && round.assisted ? texts.assisted : "";

  const counted = state.run.at(-1);
  if (!counted) return texts.alreadyCounted;
  if (counted.position !== round.game.text) return countedAsText(counted, state.settings, texts);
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
  const [step, advised] = [stepOf(state, texts), shownHint(state)?.cell ?? advisedAction(state)];
  return {
    game,
    status: step?.status ?? statusText(round, texts),
    statusMark: statusMark(game),
    remark: withTermsExplained(replyText(state, texts) || step?.remark || remarkText(state, texts), texts),
    decisions: step?.decisions,
    stakes: stakesText(state, texts),
    offer: offerText(state, texts),
    ending: endingOf(round),
    namesCells: practiceIn(state)?.namesCells,
    toss: shownToss(state),
    isOpen: canMove(state),
    isBusy: isComputersTurn(round),
    advice: typeof advised === "number" ? { cell: advised, mark: game.turn } : null,
    preview,
    values: round.showValues ? values : {},
  };
}
