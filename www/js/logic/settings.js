/** The settings, and the rounds that they deal. */

/** @import { Mark } from "../core/bindings.js" */
/** @import { LookChoice } from "./look.js" */
/** @import { Opponent } from "./opponent.js" */
/** @import { Round } from "./round.js" */
/** @import { Run } from "./run.js" */
import { toss } from "../core/bindings.js";
import { emptyGame, gameAt } from "../core/game.js";
import { other } from "./game.js";
import { lookOf } from "./look.js";
import { allowsSwap2, termsOf } from "./match.js";
import { computer, defaultOpponentOn, opponentWord } from "./opponent.js";
import { newRound } from "./round.js";

export const STARTERS = /** @type {const} */ (["X", "O", "alternate", "dice"]);
/** The games that are offered first, by their names. */
export const NAMED_BOARDS = /** @type {const} */ ({
  ticTacToe: "3x3x3",
  fourInARow: "7x7x4",
  gomoku: "15x15x5",
  renju: "15x15x5r",
  caro: "15x15x5c",
});
export const MORE_BOARDS = ["4x4x4", "5x5x4", "10x10x5", "15x15x5e", "15x15x5ec"];
export const BOARDS = [...Object.values(NAMED_BOARDS), ...MORE_BOARDS];

/**
 * @typedef {object} Settings
 * @property {string} board As the core writes it.
 * @property {boolean} swap2
 * @property {string | null} clock Such as `5+3`.
 * @property {Opponent} opponent
 * @property {boolean} opponentChosen Until one is chosen, the opponent follows the board's default.
 * @property {Mark} mark
 * @property {typeof STARTERS[number]} starter
 * @property {boolean} flipped This and `stones` are the look of its rounds.
 * @property {boolean | null} stones
 */

/** @type {Settings} */
export const DEFAULT_SETTINGS = {
  board: "3x3x3",
  swap2: false,
  clock: null,
  opponent: computer("classic"),
  opponentChosen: false,
  mark: "X",
  starter: "X",
  flipped: false,
  stones: null,
};

/**
 * Names the top 10 that these settings play for.
 * @type {(settings: Pick<Settings, "board" | "opponent" | "swap2" | "clock">) => string}
 */
export const listKey = ({ board, opponent, swap2, clock }) =>
  [board, opponentWord(opponent), swap2 && "swap2", clock].filter(Boolean).join("/");

/**
 * Whether rounds under both settings can be part of one run.
 * @type {(a: Settings, b: Settings) => boolean}
 */
export const shareRun = (a, b) => listKey(a) === listKey(b);

/** @type {(before: Settings, changes: Partial<Settings>) => Settings} */
export function withChanges(before, changes) {
  const settings = { ...before, opponentChosen: before.opponentChosen || "opponent" in changes, ...changes };
  const { board, swap2, opponent, opponentChosen } = settings;
  return {
    ...settings,
    swap2: swap2 && allowsSwap2(board),
    opponent: opponentChosen ? opponent : defaultOpponentOn(board),
  };
}

/**
 * Whether the player chooses only who starts. Stones have no marks to choose from, and Swap2 settles them itself.
 * @type {(settings: Settings) => boolean}
 */
export const choosesOpener = (settings) =>
  settings.swap2 || lookOf(settings, gameAt(settings.board)).black !== null;

/**
 * Derives the settings from a round that a link opened.
 * @type {(round: Round, look?: LookChoice) => Settings}
 */
export function settingsOf({ game, opponent, mark }, { flipped, stones } = DEFAULT_SETTINGS) {
  const { board, first } = game;
  const opponentChosen = opponentWord(opponent) !== opponentWord(defaultOpponentOn(board));
  return { board, ...termsOf(game), opponent, opponentChosen, mark, starter: first, flipped, stones };
}

/**
 * The round that follows a run's last.
 * @type {(settings: Settings, run: Run) => Round}
 */
export function deal({ board, swap2, clock, opponent, mark, starter }, run) {
  /** @param {Mark} first */
  const startedBy = (first) => newRound(emptyGame(board, first, { swap2, clock }), mark, opponent);
  if (starter === "dice") {
    const thrown = toss();
    return { ...startedBy(thrown.first), toss: thrown };
  }
  if (starter !== "alternate") return startedBy(starter);
  const last = run.at(-1);
  return startedBy(last ? other(gameAt(last.position).first) : "X");
}
