/** Reviewing several games, in English. */

/** @import { DecidedBy, ResultCounts } from "../core/bindings.js" */
/** @import { Side } from "./sides.js" */

/** @typedef {(move: string) => string} Phrase */

/** @type {(count: number) => string} */
const games = (count) => `${count} ${count === 1 ? "game" : "games"}`;

export const batchEn = {
  own: "Me, on this page",
  unnamed: { X: "Black or X, in games with no names", O: "White or O, in games with no names" },
  /** @type {(count: number) => string} */
  start: (count) => `Review ${games(count)}`,
  /** @type {(most: number, all: number) => string} */
  limit: (most, all) => `These are ${most} of ${games(all)}. Search to find the others.`,
  /** @type {(done: number, all: number) => string} */
  progress: (done, all) => (done < all ? `${done} of ${games(all)} reviewed.` : `${games(all)} reviewed.`),
  /** @type {(count: number) => string} */
  missing: (count) =>
    `Left out: ${games(count)} that ${count === 1 ? "is" : "are"} gone, damaged or no longer yours.`,
  elsewhere: "You can go elsewhere meanwhile.",
  stopped: "The review is stopped.",
  goOn: "Go on",

  asBlack: "As Black",
  asWhite: "As White",
  asStarter: "When you started",
  asSecond: "When you went second",
  /** @type {(counts: ResultCounts) => string} */
  counts: ({ wins, losses, draws, unfinished }) =>
    `${wins} won, ${losses} lost${draws ? `, ${draws} drawn` : ""}${unfinished ? `, ${unfinished} unfinished` : ""}`,
  winsDecided: "Wins were decided",
  lossesDecided: "Losses were decided",
  /** @type {(by: DecidedBy, among: number) => string} */
  decided: ({ games, median, latest }, among) =>
    `${median === latest ? "By" : `Half by move ${median}, all by`} move ${latest}${games < among ? ` (known for ${games} of ${among})` : ""}`,
  commonest: "Commonest mistake",
  /** @type {(kinds: string[], count: number, all: number) => string} */
  often: (kinds, count, all) => `${kinds.join(". ")} (${kinds.length > 1 ? "each " : ""}${count} of ${all})`,
  noMistakes: "None was found",

  /** @type {(side: Side) => string} */
  youHad: (side) => `You had ${side}`,
  results: { win: "Won", loss: "Lost", draw: "Draw", unfinished: "No result" },
  reasons: { resignation: "by resignation", time: "on time", forfeit: "by forfeit", foul: "by a foul" },
  /** @type {(number: number, cell: string) => string} */
  move: (number, cell) => `${number}\u00a0(${cell})`,
  noBetterMove: "No better move was found",
  waiting: "Waiting…",
  noDecidingMove: "None found",
  /** @satisfies {Record<string, Phrase>} */
  certainty: {
    proven: (move) => `Move ${move}`,
    probable: (move) => `Probably move ${move}`,
    atTheLatest: (move) => `Move ${move} or earlier`,
    lostFromStart: (move) => `Before move ${move}`,
  },
  ownMistake: {
    foul: "You made a foul",
    missedWin: "You missed a win",
    missedBlock: "You did not block",
    allowedFork: "You allowed a fork",
    losingBlock: "You chose a losing block",
    losingAttack: "You chose a losing attack",
    allowedWin: "You allowed a forced win",
  },
  theirMistake: {
    foul: "They made a foul",
    missedWin: "They missed a win",
    missedBlock: "They did not block",
    allowedFork: "They allowed a fork",
    losingBlock: "They chose a losing block",
    losingAttack: "They chose a losing attack",
    allowedWin: "They allowed a forced win",
  },
  hadWin: "You had a won position",
  theyHadWin: "They had a won position",
};
