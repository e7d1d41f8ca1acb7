/** What a round, a game with a friend and the element all say of their match: Swap2's steps, and how to end early. */

/** @import { Action, Mark } from "../core/bindings.js" */
/** @import { Game } from "../core/game.js" */
/** @import { Proposal } from "../logic/mode.js" */
/** @import { Decision } from "../logic/scene.js" */
/** @import { Texts } from "./en.js" */
/** @import { Side } from "./sides.js" */
import { isOver, MARKS, nameOf, other, winnerOf } from "../logic/game.js";
import { choiceIn, termsOf } from "../logic/match.js";
import { failedLineText, forcedPassText, foulText, hasColours, sentences } from "./phrases.js";

/**
 * Who is at this device: one player with this mark, or with null both.
 * @typedef {Mark | null} Viewer
 */

/** @typedef {{ status?: string, remark: string, decisions: Decision[] }} MatchPart */

/** How many stones are on the board when each of Swap2's placings is complete. */
const STONES_AFTER = { placeThree: 3, placeTwo: 5 };

/**
 * A player's name between two people at one device. Until a colour is taken, they are known by their seats.
 * @type {(game: Game, mark: Mark, texts: Texts) => Side}
 */
export const playerName = ({ opening, seats }, mark, texts) =>
  opening === "swap2" || opening === "two" ? texts.match.seats[seats[mark]] : texts.sides[mark];

/**
 * The winner's name between two people. After Swap2 it is their seat's, by which the score counts.
 * @type {(game: Game, winner: Mark, texts: Texts) => Side}
 */
export const winnerName = (game, winner, texts) =>
  termsOf(game).swap2 ? texts.match.seats[game.seats[winner]] : texts.sides[winner];

/**
 * The stones that the opponent has just placed.
 * @type {(game: Game, texts: Texts) => string}
 */
function placedText(game, texts) {
  const theirs = game.actions.slice(game.actors.lastIndexOf(game.actor) + 1);
  return texts.match.placedBy(
    texts.match.opponent,
    theirs.flatMap((action) => (typeof action === "number" ? nameOf(game, action) : [])),
  );
}

/**
 * The step of Swap2 that the player on turn has to take.
 * @type {(game: Game, viewer: Viewer, texts: Texts, advised?: Action | null) => MatchPart | null}
 */
export function openingStep(game, viewer, texts, advised) {
  const { stage, actor, first, turn } = game;
  const { match, sides } = texts;
  if (stage === "play" || stage === "over") return null;
  const words = match.swap2[hasColours(texts) ? "stones" : "marks"];
  const who = viewer === null && match.seatsTurn(playerName(game, actor, texts));
  if (stage === "placeThree" || stage === "placeTwo") {
    const [stone, last] = [game.moves.length + 1, STONES_AFTER[stage]];
    const remark = sentences(who, words[stage], match.nextStone(sides[turn]));
    return { status: words.placing(stone, last), remark, decisions: [] };
  }
  /** @type {[Action, string][]} */
  const choices = [
    ["takeBlack", match.take(sides[first])],
    ["takeWhite", match.take(sides[other(first)])],
    ["placeTwo", match.placeTwo],
  ];
  const decisions = choices
    .filter(([action]) => action !== "placeTwo" || stage === "chooseOrPlaceTwo")
    .map(([action, label]) => ({
      id: String(action),
      label,
      action,
      by: actor,
      isAdvised: action === advised,
    }));
  const remark = sentences(who || placedText(game, texts), match.movesNext(sides[turn]), words[stage]);
  return { status: words.choosing, remark, decisions };
}

/**
 * Says who has which colour, until the player has moved with it.
 * @type {(game: Game, viewer: Viewer, texts: Texts) => string}
 */
export function choiceText(game, viewer, { match, sides, youAre }) {
  const [{ actors, seats, first }, choice] = [game, choiceIn(game)];
  if (!choice || isOver(game)) return "";
  const [chooser, later] = [choice.by, actors.slice(choice.index + 1)];
  if (viewer ? later.includes(viewer) : later.length > 1) return "";
  if (viewer)
    return sentences(chooser !== viewer && match.took(match.opponent, sides[chooser]), youAre(sides[viewer]));
  return sentences(
    ...[first, other(first)].map((mark) => match.plays(match.seats[seats[mark]], sides[mark])),
  );
}

/**
 * Asks for the second press of an early end.
 * @type {(game: Game, proposal: Proposal, viewer: Viewer, texts: Texts) => MatchPart}
 */
export function proposalStep(game, proposal, viewer, texts) {
  const { match } = texts;
  /** @type {Decision} */
  const goOn = { id: "play-on", label: match.playOn, action: null, by: game.actor };
  if (proposal === "draw") {
    const [action, label] = /** @type {[Action, string]} */ (
      viewer ? ["offerDraw", texts.labels.offerDraw] : ["acceptDraw", match.agree]
    );
    const remark = viewer ? match.askToOffer : match.askToAgree;
    return { remark, decisions: [{ id: "draw", label, action, by: viewer ?? game.actor }, goOn] };
  }
  /** @type {Decision[]} */
  const resigning = (viewer ? [viewer] : MARKS).map((by) => ({
    id: `resign-${by}`,
    label: viewer ? texts.labels.resign : match.resigns(playerName(game, by, texts)),
    action: "resign",
    by,
  }));
  return { remark: viewer ? match.askToResign : match.askWhoResigns, decisions: [...resigning, goOn] };
}

/**
 * How the match ended, if that was not by a line or a full board.
 * @type {(game: Game, viewer: Viewer, texts: Texts) => string}
 */
export function endingText(game, viewer, texts) {
  const [{ ending }, winner, { endings }] = [game, winnerOf(game), texts.match];
  if (!ending) return foulText(game, texts);
  if (ending.by === "agreement" || !winner) return endings.agreement;
  const words = endings[ending.by];
  if (!viewer) return words.of(playerName(game, other(winner), texts));
  return viewer === winner ? words.theirs : words.yours;
}

/**
 * What has just happened that the board alone does not explain: an early end, a forced pass or a line that did not win.
 * @type {(game: Game, viewer: Viewer, texts: Texts) => string}
 */
export const newsText = (game, viewer, texts) =>
  endingText(game, viewer, texts) || forcedPassText(game, texts) || failedLineText(game, texts);
