/** What the table of a batch says. */

/** @import { DecidedBy, GameSummary, ResultCounts, SummaryTotals } from "../../core/bindings.js" */
/** @import { BatchPlayer, BatchRow } from "../../logic/batch.js" */
/** @import { Texts } from "../../texts/en.js" */
import { gameAt } from "../../core/game.js";
import { lookOf } from "../../logic/look.js";
import { batchTexts } from "../../texts/batch.js";
import { textsFor } from "../../texts/languages.js";
import { isolated } from "../../texts/phrases.js";
import { moveName } from "../analysis/position-words.js";

/** @type {(player: BatchPlayer, texts: Texts) => string} */
export function playerName(player, texts) {
  const batch = batchTexts(texts);
  if (player.kind === "name") return isolated(player.name);
  return player.kind === "own" ? batch.own : batch.unnamed[player.mark];
}

/** @type {(row: BatchRow, texts: Texts) => string} */
function opponentName({ game: { x, o, opponent, origin }, mark }, { games, levels }) {
  const name = mark === "X" ? o : x;
  if (name) return isolated(name);
  return opponent?.kind === "computer" ? levels[opponent.level] : games.origins[origin];
}

/**
 * Where the result did not come from the board, it says how the board stood.
 * @type {(summary: GameSummary, texts: Texts) => string}
 */
function mistakeText({ deciding, lastValue, result }, texts) {
  const batch = batchTexts(texts);
  if (deciding?.kind) return (deciding.isOwn ? batch.ownMistake : batch.theirMistake)[deciding.kind];
  if (deciding) return batch.noBetterMove;
  if (result === "unfinished") return "";
  if (lastValue === "win" && result !== "win") return batch.hadWin;
  return lastValue === "lose" && result !== "loss" ? batch.theyHadWin : "";
}

/**
 * Only a move at which the game is proven to have turned stands with no word of doubt.
 * @type {(row: BatchRow, texts: Texts) => { opponent: string, side: string, result: string, deciding: string, mistake: string }}
 */
export function describeRow(row, texts) {
  const [{ summary, mark }, { date }, game, batch] = [row, row.game, gameAt(row.position), batchTexts(texts)];
  const { sides } = textsFor(texts.language, lookOf(row.game, game).black);
  const known = {
    opponent: opponentName(row, texts),
    side: [batch.youHad(sides[mark]), date && isolated(date)].filter(Boolean).join("\n"),
  };
  if (!summary) return { ...known, result: "", deciding: batch.waiting, mistake: "" };
  const { deciding, result, reason } = summary;
  const move = deciding && batch.move(deciding.index + 1, moveName(game, deciding.played ?? "pass", texts));
  return {
    ...known,
    result: [batch.results[result], reason && batch.reasons[reason]].filter(Boolean).join(" "),
    deciding: deciding && move ? batch.certainty[deciding.certainty](move) : batch.noDecidingMove,
    mistake: mistakeText(summary, texts),
  };
}

/**
 * The totals that are known, each with its name.
 * @type {(totals: SummaryTotals, hasStones: boolean, texts: Texts) => [string, string][]}
 */
export function describeTotals(
  { all, asBlack, asWhite, winsDecided, lossesDecided, mistakes },
  hasStones,
  texts,
) {
  const batch = batchTexts(texts);
  const [top] = mistakes;
  const commonest = mistakes
    .filter(({ count }) => count === top?.count)
    .map(({ kind }) => batch.ownMistake[kind]);
  const sum = mistakes.reduce((total, { count }) => total + count, 0);
  /** @param {ResultCounts} counts */
  const results = (counts) => (counts.games > 0 ? batch.counts(counts) : "");
  /** @type {(by: DecidedBy | null, among: number) => string} */
  const decided = (by, among) => (by ? batch.decided(by, among) : "");
  /** @type {[string, string][]} */
  const lines = [
    [hasStones ? batch.asBlack : batch.asStarter, results(asBlack)],
    [hasStones ? batch.asWhite : batch.asSecond, results(asWhite)],
    [batch.winsDecided, decided(winsDecided, all.wins)],
    [batch.lossesDecided, decided(lossesDecided, all.losses)],
    [batch.commonest, top ? batch.often(commonest, top.count, sum) : batch.noMistakes],
  ];
  return lines.filter(([, text]) => text !== "");
}
