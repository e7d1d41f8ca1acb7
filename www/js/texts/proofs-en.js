/** The reason for a draw, the long search and certificates, in English. */

/** @import { Side } from "./sides.js" */

/** @typedef {(attacker: Side, taken: string, defender: Side, reply: string) => string} Reply */

export const proofsEn = {
  seeking: "Looking for the reason…",
  example: "One example",
  exampleHelp: "This is only one way to a draw. Try any move, and the coach shows the answer.",
  /** @type {(side: Side, cell: string) => string} */
  answers: (side, cell) => `${side} answers at ${cell}.`,
  /** @type {(attacker: Side) => string} */
  whyNoWin: (attacker) => `Why ${attacker} cannot win`,
  /** @type {(attacker: Side) => string} */
  askWhyNoWin: (attacker) => `Why can’t ${attacker} win?`,
  exampleStart: "This start is one example.",
  /** @type {(attacker: Side, defender: Side) => string} */
  howPairsWork: (attacker, defender) =>
    `Every line for ${attacker} has a pair in it. Whatever ${attacker} takes, ${defender} takes its partner.`,
  /** @type {(attacker: Side) => string} */
  tryToBeat: (attacker) => `Play ${attacker}, and try to beat the pairs.`,
  /** @type {Reply} */
  tookPartner: (attacker, taken, defender, reply) =>
    `${attacker} took ${taken}, so ${defender} took its partner, ${reply}.`,
  /** @type {Reply} */
  noPartner: (attacker, taken, defender, reply) =>
    `${attacker} took ${taken}, which has no partner. ${defender} could play anywhere, and took ${reply}.`,
  /** @type {(attacker: Side) => string} */
  noRoom: (attacker) => `${attacker} has no room left for a line.`,
  /** @type {(cell: string) => string} */
  pairedWith: (cell) => `partner of ${cell}`,

  start: { proof: "Think until sure" },
  working: {
    proof:
      "The coach is trying every way that the game can go. 8×8 takes about a minute, and a larger board may be too hard.",
  },
  /** @type {(minutes: number, seconds: number) => string} */
  timeSoFar: (minutes, seconds) => `${minutes > 0 ? `${minutes} min ` : ""}${seconds} s so far`,
  /** @type {(moves: number) => string} */
  about: (moves) => (moves === 0 ? "At the start:" : `After move ${moves}:`),
  isSure: "Now the coach is sure.",
  gaveUp: "This was too hard. The coach is still not sure.",
};
