/** @import { Game, Mark, PositionFault, ReadPosition } from "./game.js" */
/** @import { Round } from "./round.js" */
/** @import { Opponent } from "./settings.js" */
import { MARKS } from "./game.js";
import { OPPONENTS } from "./settings.js";

/** @typedef {{ game: Game, level: Opponent | null, mark: Mark }} Link */
/** @typedef {{ fault: PositionFault["fault"] | "noGame" | "level" | "mark", text: string }} LinkFault */

/** @type {(text: string) => string} */
const shortened = (text) => text.replace(/^(.{24}).+/su, "$1…");

/** @type {(round: Round) => string} */
export const writeLink = ({ game, level, mark }) =>
  `#game=${game.position}&level=${level}&as=${mark.toLowerCase()}`;

/**
 * Reads a URL's fragment. One with none of the known keys is no link at all.
 * @param {string} fragment
 * @param {ReadPosition} readPosition
 * @returns {Link | LinkFault | null}
 */
export function readLink(fragment, readPosition) {
  const keys = new URLSearchParams(fragment.replace(/^#/, ""));
  const [position, levelText, markText] = ["game", "level", "as"].map((key) => keys.get(key)?.trim());
  if (position === undefined && levelText === undefined && markText === undefined) return null;
  if (!position) return { fault: "noGame", text: "" };

  const game = readPosition(position);
  if ("fault" in game) return game;
  const level = OPPONENTS.find((known) => known === levelText?.toLowerCase()) ?? null;
  if (levelText && !level) return { fault: "level", text: shortened(levelText) };
  const mark = MARKS.find((known) => known === markText?.toUpperCase());
  if (markText && !mark) return { fault: "mark", text: shortened(markText) };
  return { game, level, mark: mark ?? game.turn };
}
