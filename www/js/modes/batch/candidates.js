/** Which games can go into a batch, and who could be their player. */

/** @import { BatchPlayer } from "../../logic/batch.js" */
/** @import { BatchMode } from "../../logic/mode.js" */
/** @import { SavedGame } from "../../logic/saved-game.js" */
import { playersOf } from "../../core/bindings.js";
import { gameAt } from "../../core/game.js";
import { namesIn, sidesIn } from "../../logic/batch.js";
import { MARKS } from "../../logic/game.js";
import { isUnfinished } from "../../logic/saved-game.js";

/** A database may name thousands. */
const MOST_PLAYERS = 100;

/**
 * The games that can be reviewed, the latest first. If files have just been opened, they are only those.
 * @type {(games: SavedGame[], opened: BatchMode["opened"]) => SavedGame[]}
 */
export function candidatesAmong(games, opened) {
  const judged = new Set(
    [...new Set(games.map(({ board }) => board))].filter((board) => gameAt(board).isJudged),
  );
  const found = games.filter((game) => game.moves > 0 && judged.has(game.board) && !isUnfinished(game));
  if (!opened) return found.sort((a, b) => b.at - a.at);
  // A record that was here already may have been studied since, or may be the export of a game that was played here.
  /** @param {"id" | "position"} field */
  const by = (field) => new Map(found.map((game) => [game[field], game]));
  const [byId, byPosition] = [by("id"), by("position")];
  return [...new Set(opened.flatMap(({ id, position }) => byId.get(id) ?? byPosition.get(position) ?? []))];
}

/**
 * Everyone who has a game, with the number of their games. Whoever has the most comes first.
 * @type {(games: SavedGame[]) => { player: BatchPlayer, count: number }[]}
 */
export function playersAmong(games) {
  /** @param {BatchPlayer} player */
  const counted = (player) => ({ player, count: sidesIn(player, games).filter(Boolean).length });
  const named = playersOf(namesIn(games)).slice(0, MOST_PLAYERS);
  return [
    counted({ kind: "own" }),
    ...named.map(({ name, games }) => ({
      player: /** @type {const} */ ({ kind: "name", name }),
      count: games,
    })),
    ...MARKS.map((mark) => counted({ kind: "side", mark })),
  ]
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count);
}
