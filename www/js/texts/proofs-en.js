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
  exampleStart: "The numbers are one example of a start.",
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
};
