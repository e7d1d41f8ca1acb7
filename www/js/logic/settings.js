/** The settings, and the rounds that they deal. */

/** @import { Mark } from "../core/bindings.js" */
/** @import { Opponent } from "./opponent.js" */
/** @import { Round } from "./round.js" */
/** @import { Run } from "./run.js" */
import { toss } from "../core/bindings.js";
import { emptyGame, gameAt } from "../core/game.js";
import { other } from "./game.js";
import { computer, defaultOpponentOn, opponentWord } from "./opponent.js";
import { newRound } from "./round.js";

export const STARTERS = /** @type {const} */ (["X", "O", "alternate", "dice"]);
export const BOARDS = ["3x3x3", "4x4x4", "5x5x4", "7x7x4", "10x10x5", "15x15x5", "15x15x5e"];

/**
 * @typedef {object} Settings
 * @property {string} board As the core writes it.
 * @property {Opponent} opponent
 * @property {boolean} opponentChosen Until one is chosen, the opponent follows the board's default.
 * @property {Mark} mark
 * @property {typeof STARTERS[number]} starter
 * @property {boolean} flipped Boards beyond 3×3 are drawn with row 1 at the bottom, as club players draw them.
 */

/** @type {Settings} */
export const DEFAULT_SETTINGS = {
  board: "3x3x3",
  opponent: computer("classic"),
  opponentChosen: false,
  mark: "X",
  starter: "X",
  flipped: false,
};

/**
 * Names the top 10 that these settings play for.
 * @type {(settings: Pick<Settings, "board" | "opponent">) => string}
 */
export const listKey = ({ board, opponent }) => `${board}/${opponentWord(opponent)}`;

/**
 * Whether rounds under both settings can be part of one run.
 * @type {(a: Settings, b: Settings) => boolean}
 */
export const shareRun = (a, b) => listKey(a) === listKey(b);

/** @type {(before: Settings, changes: Partial<Settings>) => Settings} */
export function withChanges(before, changes) {
  const settings = { ...before, opponentChosen: before.opponentChosen || "opponent" in changes, ...changes };
  return settings.opponentChosen ? settings : { ...settings, opponent: defaultOpponentOn(settings.board) };
}

/**
 * Derives the settings from a round that a link opened.
 * @type {(round: Round, flipped?: boolean) => Settings}
 */
export function settingsOf({ game: { board, first }, opponent, mark }, flipped = false) {
  const opponentChosen = opponentWord(opponent) !== opponentWord(defaultOpponentOn(board));
  return { board, opponent, opponentChosen, mark, starter: first, flipped };
}

/**
 * The round that follows a run's last.
 * @type {(settings: Settings, run: Run) => Round}
 */
export function deal({ board, opponent, mark, starter }, run) {
  /** @param {Mark} first */
  const startedBy = (first) => newRound(emptyGame(board, first), mark, opponent);
  if (starter === "dice") {
    const thrown = toss();
    return { ...startedBy(thrown.first), toss: thrown };
  }
  if (starter !== "alternate") return startedBy(starter);
  const last = run.at(-1);
  return startedBy(last ? other(gameAt(last.position).first) : "X");
}
