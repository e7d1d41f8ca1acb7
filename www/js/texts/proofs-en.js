/** The reason for a draw, the long search and certificates, in English. */

/** @import { Side } from "./sides.js" */

/** @typedef {(attacker: Side, taken: string, defender: Side, reply: string) => string} Reply */

export const proofsEn = {
  seeking: "Looking for the reason…",
  example: "One example",
  exampleHelp: "This is only one way to a draw. Try any move, and the coach shows the answer.",
  restIsExample: "The rest is one example.",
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

  start: { search: "Think on", certificate: "Download the proof" },
  working: {
    search: "The coach thinks until it is sure, or you stop it. What it finds is kept.",
    certificate: "The coach is writing down an answer to every move.",
  },
  /** @type {(minutes: number, seconds: number) => string} */
  timeSoFar: (minutes, seconds) => `${minutes > 0 ? `${minutes} min ` : ""}${seconds} s so far`,
  /** @type {(moves: number) => string} */
  about: (moves) => (moves === 0 ? "At the start:" : `After move ${moves}:`),
  isSure: "Now the coach is sure.",
  gaveUp: "The coach is still not sure.",
  downloaded: "The proof is in your downloads. The program tictactoe-check can check every step of it.",
  noFile: "There is no proof to download.",
  faults: {
    noProof: "The coach could not work out every step.",
    drawByRule: "A draw in renju or caro cannot be written down.",
    noPairing: "On a board this large, a draw can be written down only with pairs, and none were found.",
    tooLarge: "It is too large to write down here. The program tictactoe can write larger proofs.",
    outOfTime: "Writing it down takes too long here.",
    stopped: "The writing was stopped.",
  },
};
