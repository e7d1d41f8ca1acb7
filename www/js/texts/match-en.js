/** The words for Swap2, the clock and the ways to end a game early, in English. */

/** @import { Side } from "./sides.js" */
import { side } from "./sides.js";

/** @typedef {(side: Side) => string} OfSide */

const allOf = new Intl.ListFormat("en-GB", { type: "conjunction" });

/**
 * Swap2's steps, for stones and colours or for marks and sides.
 * @param {string} piece
 * @param {string} side
 */
const swap2Words = (piece, side) => ({
  /** @type {(number: number, last: number) => string} */
  placing: (number, last) => `Place ${number} of ${last}`,
  choosing: `Take a ${side}`,
  placeThree: `Place three ${piece}s. Keep it even, because your opponent then chooses a ${side}.`,
  chooseOrPlaceTwo: `Take a ${side}, or place two more and let your opponent choose.`,
  placeTwo: `Place two more. Keep it even, because your opponent then chooses a ${side}.`,
  choose: `Which ${side} do you take?`,
});

export const matchEn = {
  seats: { first: side("Player 1"), second: side("Player 2") },
  you: "You",
  opponent: "Your opponent",
  /** @type {OfSide} */
  seatsTurn: (player) => `${player}:`,
  swap2: { marks: swap2Words("mark", "side"), stones: swap2Words("stone", "colour") },
  /** @type {OfSide} */
  nextStone: (side) => `This one is ${side}’s.`,
  /** @type {(player: string, cells: string[]) => string} */
  placedBy: (player, cells) => `${player} placed ${allOf.format(cells)}.`,
  /** @type {(player: string, cell: string, side: Side) => string} */
  placedFor: (player, cell, side) => `${player} placed ${cell} for ${side}, as a part of Swap2.`,
  /** @type {OfSide} */
  movesNext: (side) => `${side} moves next.`,
  /** @type {OfSide} */
  take: (side) => `Take ${side}`,
  placeTwo: "Place two more",
  /** @type {(player: string, side: Side) => string} */
  took: (player, side) => `${player} took ${side}.`,
  verdicts: {
    proven: {
      right: "That was right: it wins.",
      wrong: "That was wrong: the other side wins.",
      even: "Either side draws.",
    },
    estimated: {
      right: "That looks like the right choice.",
      wrong: "The other side looks better.",
      even: "The sides look about even.",
    },
  },
  /** @type {(player: Side, side: Side) => string} */
  plays: (player, side) => `${player} is ${side}.`,
  /** @type {(choice: string) => string} */
  advice: (choice) => `The coach’s guess: ${choice}.`,

  askToResign: "Do you want to give up this game?",
  askWhoResigns: "Who gives up?",
  askToOffer: "Offer your friend a draw?",
  askToAgree: "Do you both agree to a draw?",
  /** @type {OfSide} */
  resigns: (player) => `${player} resigns`,
  agree: "Agree to a draw",
  playOn: "Keep playing",
  endings: {
    agreement: "The draw was agreed.",
    resignation: {
      yours: "You resigned.",
      theirs: "Your opponent resigned.",
      /** @type {OfSide} */
      of: (player) => `${player} resigned.`,
    },
    time: {
      yours: "Your time ran out.",
      theirs: "Your opponent’s time ran out.",
      /** @type {OfSide} */
      of: (player) => `${player}’s time ran out.`,
    },
  },

  openings: { none: "Ordinary", swap2: "Swap2" },
  noClock: "No clock",
  otherClock: "Another time…",
  /** @type {(minutes: string, seconds: number) => string} */
  clockName: (minutes, seconds) =>
    `${minutes}\u00a0min${seconds > 0 ? `\u00a0+\u00a0${seconds}\u00a0s` : ""}`,
  /** @type {(clock: string) => string} */
  clockWas: (clock) => `Clock: ${clock}.`,
  /** @type {(player: Side | null, seconds: number) => string} */
  lowTime: (player, seconds) => `${player ? `${player} has` : "You have"} ${seconds} seconds left.`,
  /** @type {(black: Side, white: Side) => string} */
  swap2Rule: (black, white) =>
    `Swap2 keeps the start fair. One player makes the first three moves, for both sides. The other takes ${black} or ${white}, or makes two more moves and lets the first one choose. ${white} moves next.`,
  clockRule:
    "The clock starts with the first move, and each move adds the extra seconds. If your time runs out, you lose.",
};
