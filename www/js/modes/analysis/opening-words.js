/** The coach's words on Swap2: who placed which stones, who chose a colour, and whether that was right. */

/** @import { Mark } from "../../core/bindings.js" */
/** @import { Game } from "../../core/game.js" */
/** @import { AnalysisMode } from "../../logic/mode.js" */
/** @import { Texts } from "../../texts/en.js" */
import { mainMatch } from "../../core/tree.js";
import { moverAt, nameOf, sharedMoves } from "../../logic/game.js";
import { choiceIn, openingStones, termsOf } from "../../logic/match.js";
import { isolated, sentences } from "../../texts/phrases.js";

/**
 * A player by the name in the record, or else by their part in the game.
 * @type {(analysis: AnalysisMode, mark: Mark, texts: Texts) => string}
 */
function playerText({ study, player }, mark, { match }) {
  const name = mark === "X" ? study.record?.x : study.record?.o;
  if (name) return isolated(name);
  if (player.mark === null || study.played?.opponent?.kind === "person")
    return match.seats[mainMatch(study.tree).seats[mark]];
  return mark === player.mark ? match.you : match.opponent;
}

/** @type {(analysis: AnalysisMode, texts: Texts) => string} */
function choiceText(analysis, texts) {
  const [game, { review }, { match, sides }] = [mainMatch(analysis.study.tree), analysis, texts];
  const chooser = choiceIn(game)?.by;
  if (!chooser) return "";
  const judged = sharedMoves(game, review.game) >= openingStones(game).length && review.findings.choice;
  return sentences(
    match.took(playerText(analysis, chooser, texts), sides[chooser]),
    judged && match.verdicts[judged.proven ? "proven" : "estimated"][judged.verdict],
  );
}

/**
 * The whole opening, or nothing if the game had no Swap2.
 * @type {(analysis: AnalysisMode, texts: Texts) => string}
 */
export function openingText(analysis, texts) {
  const game = mainMatch(analysis.study.tree);
  if (!termsOf(game).swap2) return "";
  const stones = openingStones(game);
  /** @param {Mark} mark */
  const cellsOf = (mark) => stones.filter(({ by }) => by === mark).map(({ cell }) => nameOf(game, cell));
  return sentences(
    `${texts.match.openings.swap2}:`,
    ...Array.from(new Set(stones.map(({ by }) => by)), (by) =>
      texts.match.placedBy(playerText(analysis, by, texts), cellsOf(by)),
    ),
    choiceText(analysis, texts),
  );
}

/**
 * What to say of a game's last move if it is one of the opening's stones, which are not one side's own moves.
 * @type {(analysis: AnalysisMode, shown: Game, texts: Texts) => string}
 */
export function openingStoneText(analysis, shown, texts) {
  const [game, { length }] = [mainMatch(analysis.study.tree), shown.moves];
  const stones = openingStones(game);
  const stone = sharedMoves(game, shown) === length && stones[length - 1];
  if (!stone) return "";
  const [player, side] = [playerText(analysis, stone.by, texts), texts.sides[moverAt(game, length - 1)]];
  return sentences(
    texts.match.placedFor(player, nameOf(game, stone.cell), side),
    length === stones.length && choiceText(analysis, texts),
  );
}
