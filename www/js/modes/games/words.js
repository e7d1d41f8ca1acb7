/** What the list says of a game. */

/** @import { Game } from "../../core/game.js" */
/** @import { SavedGame } from "../../logic/saved-game.js" */
/** @import { Texts } from "../../texts/en.js" */
/** @import { Due } from "./logic.js" */
import { gameAt } from "../../core/game.js";
import { lookOf } from "../../logic/look.js";
import { isPlayedHere } from "../../logic/saved-game.js";
import { textsFor } from "../../texts/languages.js";
import { boardName } from "../../texts/phrases.js";
import { playersText } from "../importing/words.js";

/** @typedef {{ title: string, standing: string, summary: string }} Description */

/** @type {(game: SavedGame, texts: Texts) => string} */
function titleOf(game, texts) {
  const [{ origin, opponent }, { games, levels }] = [game, texts];
  if (opponent?.kind === "computer") return games.against(levels[opponent.level]);
  return playersText(game, texts) || games.origins[origin];
}

/** @type {(game: SavedGame, texts: Texts) => string} */
function outcomeText({ outcome, mark, opponent }, { games, status, sides }) {
  if (outcome === null) return "";
  if (outcome === "draw") return status.draw;
  if (mark === null || opponent?.kind === "person") return games.wonBy(sides[outcome]);
  return outcome === mark ? games.won : games.lost;
}

/**
 * A search describes every game, so each board is read only once.
 * @type {(texts: Texts) => (game: SavedGame, due: Due | null) => Description}
 */
export function describer(texts) {
  const dates = new Intl.DateTimeFormat(texts.language, { dateStyle: "medium" });
  /** @type {Map<string, Game>} */
  const boards = new Map();
  return (game, due) => {
    const board = boards.get(game.board) ?? gameAt(game.board);
    boards.set(game.board, board);
    // In a record X is Black. In any other game with stones, only its position tells.
    const { black } = lookOf(game, board);
    const named = textsFor(
      texts.language,
      black && game.origin !== "record" ? gameAt(game.position).black : black,
    );
    const hasLines = game.revision !== "" && isPlayedHere(game.origin);
    const summary = [
      boardName(board, texts),
      texts.games.moves(game.moves),
      hasLines && texts.games.studied,
      dates.format(game.at),
    ];
    return {
      title: titleOf(game, named),
      standing: due ? texts.games.due[due] : outcomeText(game, named),
      summary: summary.filter(Boolean).join(" · "),
    };
  };
}
