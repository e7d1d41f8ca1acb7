/** The words for renju and caro, in English. */

/** @import { FoulKind } from "../core/bindings.js" */
/** @import { Side } from "./sides.js" */

/** @type {Record<FoulKind, string>} */
const FOULS = { overline: "an overline", doubleFour: "a double four", doubleThree: "a double three" };

export const variantsEn = {
  /** The games that the dialog offers first. */
  games: {
    ticTacToe: "Tic-tac-toe",
    fourInARow: "Four in a row",
    gomoku: "Five in a row",
    renju: "Renju",
    caro: "Caro",
  },
  names: { renju: "renju", caro: "caro", "exact-caro": "caro, exactly 5" },
  /** @type {Record<"renju" | "caro" | "exact-caro", (black: Side) => string>} */
  goals: {
    renju: (black) => `Get 5 in a row. ${black} may not make a double three, a double four or 6 in a row.`,
    caro: () => "Get 5 in a row that are not shut at both ends.",
    "exact-caro": () => "Get exactly 5 in a row that are not shut at both ends.",
  },
  /** @type {Record<"renju" | "caro" | "exact-caro", (black: Side, white: Side) => string>} */
  rules: {
    renju: (black, white) =>
      `This is renju. ${black} starts, and wins only with exactly five. ${black} may not make six in a row, two fours or two open threes with one move, unless it makes five too. Red crosses mark those points: press one to see why. ${white} may play anywhere, and wins with five or more.`,
    caro: () =>
      "This is caro. Five in a row do not win if the opponent has a mark at both ends. The edge of the board shuts nothing. Six or more always win.",
    "exact-caro": () =>
      "This is caro with exactly five. Five in a row do not win if the opponent has a mark at both ends. The edge of the board shuts nothing. Six or more do not win.",
  },
  needsFive: "Renju and caro are played with 5 in a row.",
  /** @type {(kind: FoulKind) => string} */
  forbidden: (kind) => `forbidden, ${FOULS[kind]}`,
  /** @type {(side: Side, cell: string, kind: FoulKind) => string} */
  mayNotPlay: (side, cell, kind) => `${side} may not play ${cell}: it would be ${FOULS[kind]}.`,
  /** @type {(side: Side, cell: string, kind: FoulKind) => string} */
  mayNotBlock: (side, cell, kind) => `${side} may not block at ${cell}: it would be ${FOULS[kind]}.`,
  /** @type {(side: Side, cell: string, kind: FoulKind) => string} */
  fouled: (side, cell, kind) => `${side} played ${cell}, which is ${FOULS[kind]}, and lost by that foul.`,
  /** @type {(side: Side) => string} */
  mustPass: (side) => `${side} has no legal move, and passes.`,
  /** @type {(side: Side) => string} */
  shutFive: (side) => `${side}’s five are shut at both ends, so they do not win.`,
};
