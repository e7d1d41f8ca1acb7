/** What the list says of a game. */

/** @import { SavedGame } from "../../logic/saved-game.js" */
/** @import { Texts } from "../../texts/en.js" */
/** @import { Due } from "./logic.js" */
import { gameAt } from "../../core/game.js";
import { isPlayedHere } from "../../logic/saved-game.js";
import { boardName } from "../../texts/phrases.js";
import { playersText } from "../importing/words.js";

/** @typedef {{ title: string, standing: string, summary: string }} Description */

/** @type {(game: SavedGame, texts: Texts) => string} */
function titleOf(game, { games, levels }) {
  const { origin, opponent } = game;
  if (opponent?.kind === "computer") return games.against(levels[opponent.level]);
  return playersText(game) || games.origins[origin];
}

/** @type {(game: SavedGame, texts: Texts) => string} */
function outcomeText({ outcome, mark, opponent }, { games, status }) {
  if (outcome === null) return "";
  if (outcome === "draw") return status.draw;
  if (mark === null || opponent?.kind === "person") return games.wonBy(outcome);
  return outcome === mark ? games.won : games.lost;
}

/**
 * A search describes every game, so each board is named only once.
 * @type {(texts: Texts) => (game: SavedGame, due: Due | null) => Description}
 */
export function describer(texts) {
  const dates = new Intl.DateTimeFormat(texts.language, { dateStyle: "medium" });
  /** @type {Map<string, string>} */
  const boards = new Map();
  return (game, due) => {
    const board = boards.get(game.board) ?? boardName(gameAt(game.board), texts);
    boards.set(game.board, board);
    const hasLines = game.revision !== "" && isPlayedHere(game.origin);
    const summary = [
      board,
      texts.games.moves(game.moves),
      hasLines && texts.games.studied,
      dates.format(game.at),
    ];
    return {
      title: titleOf(game, texts),
      standing: due ? texts.games.due[due] : outcomeText(game, texts),
      summary: summary.filter(Boolean).join(" · "),
    };
  };
}
