/** What the coach says in an analysis, in English. */

/** @import { Side } from "./sides.js" */

/** @typedef {(text: string) => string} Phrase */

const allOf = new Intl.ListFormat("en-GB", { type: "conjunction" });
const anyOf = new Intl.ListFormat("en-GB", { type: "disjunction" });

/** @type {(moves: number, exact: boolean) => string} */
const inSoMany = (moves, exact) => `${exact ? "in" : "within"} ${moves}`;

export const coachEn = {
  /** Words that a player may not know. A sentence that has one is followed by its meaning. */
  terms: [
    { pattern: /open three/, meaning: "That is three with room at both ends." },
    { pattern: /\bfork\b/, meaning: "A fork is two ways to win at once." },
  ],
  /** @type {(move: number, moves: number) => string} */
  gameStep: (move, moves) => `Move ${move} of ${moves}`,
  /** @type {(move: number) => string} */
  tryStep: (move) => `Your try, move ${move}`,
  /** @type {(move: number) => string} */
  sideStep: (move) => `Side line, move ${move}`,
  setup: "Set-up",
  note: "Note",
  /** @type {(side: Side) => string} */
  toMove: (side) => `${side} is to move.`,
  /** @type {(side: Side) => string} */
  tryInstead: (side) => `Press a cell to try another move for ${side}.`,
  pass: "pass",
  /** @type {(side: Side) => string} */
  passes: (side) => `${side} passes.`,
  /** @type {(step: number) => string} */
  walkStep: (step) => `Step ${step}`,
  walkStart: "Here is why",
  playFreely: "Play either side, and see what happens.",
  walkHelp: "The numbers show how. Press → for each step, or try a move of your own on the board.",
  exampleHelp: "The numbers show how it might go. Press → for each step, or try a move of your own.",
  whatIf: "What if?",
  /** @type {Phrase} */
  unlike: (cell) => `It looks safe, and ${cell} was not.`,
  /** @type {Phrase} */
  lessSure: (cell) => `It may lose too, but ${cell} is sure to.`,

  /** @type {(moves: number, exact: boolean) => string} */
  distance: (moves, exact) => `${inSoMany(moves, exact)} ${moves === 1 ? "move" : "moves"}`,
  /** @type {(side: Side, distance: string) => string} */
  winsIn: (side, distance) => `${side} wins ${distance}.`,
  drawn: "If both play well, it is a draw.",
  /** @type {(side: Side, byFar: boolean) => string} */
  seemsBetter: (side, byFar) => (byFar ? `${side} is probably winning.` : `${side} seems to be ahead.`),
  seemsEven: "The game looks even.",
  /** @type {(side: Side) => string} */
  hasWon: (side) => `${side} has won.`,
  endedDrawn: "The game is a draw.",
  unjudged: "Choose a rule to see who is winning.",

  /** @type {(side: Side) => string} */
  bestMovesOf: (side) => `Best moves for ${side}`,
  outlooks: {
    /** @type {typeof inSoMany} */
    win: (moves, exact) => `wins ${inSoMany(moves, exact)}`,
    /** @type {typeof inSoMany} */
    lose: (moves, exact) => `loses ${inSoMany(moves, exact)}`,
    /** @type {(percent: number) => string} */
    unknown: (percent) => `about ${percent}% chance`,
  },

  /** @type {(side: Side, cell: string, deeds: string[]) => string} */
  does: (side, cell, deeds) => `${side} at ${cell} ${allOf.format(deeds)}.`,
  deeds: {
    wins: "completes the line",
    fills: "fills the board",
    overline: "makes a line that is too long to win",
    shutFive: "makes a five that is shut at both ends",
    blocks: "blocks a line",
    stopsFork: "stops a fork",
    quiet: "does not threaten anything yet",
    openThree: "makes an open three",
    /** @type {(cell: string, steps: string[]) => string} */
    preparesFork: (cell, steps) =>
      steps.length > 0
        ? `prepares ${allOf.format(steps)}, and then a fork at ${cell}`
        : `prepares a fork at ${cell}`,
    /** @type {Phrase} */
    preparesForbidden: (cell) => `prepares a four whose block at ${cell} is forbidden`,
    /** @type {(steps: string[]) => string} */
    preparesWin: (steps) =>
      steps.length > 0 ? `prepares a win that goes on with ${allOf.format(steps)}` : "starts a sure win",
    /** @type {(cells: string[]) => string} */
    threatensWin: (cells) => `threatens to win at ${allOf.format(cells)}`,
    /** @type {(cells: string[]) => string} */
    forks: (cells) => `makes a fork: it can win at ${anyOf.format(cells)}`,
    /** @type {(cells: string[]) => string} */
    threatensFork: (cells) => `threatens a fork at ${anyOf.format(cells)}`,
    /** @type {(side: Side, cell: string) => string} */
    leavesWin: (side, cell) => `lets ${side} win at ${cell}`,
    /** @type {(side: Side, cell: string) => string} */
    leavesFork: (side, cell) => `lets ${side} make a fork at ${cell}`,
  },

  seeking: "Looking for the deciding move…",
  noMistake: "The coach found no sure mistake.",
  /** @type {(side: Side, cell: string, mistake: string) => string} */
  erred: (side, cell, mistake) => `${side} played ${cell} and ${mistake}.`,
  /** @type {(side: Side, mistake: string) => string} */
  erredByPassing: (side, mistake) => `${side} passed and ${mistake}.`,
  /** @type {Record<"missedWin" | "missedBlock" | "allowedFork" | "allowedWin", Phrase>} */
  mistakes: {
    missedWin: (distance) => `missed a win ${distance}`,
    missedBlock: () => "missed a block",
    allowedFork: () => "allowed a fork",
    allowedWin: (distance) => `allowed a win ${distance}`,
  },
  /**
   * By the value before the mistake.
   * @type {Record<"win" | "draw" | "unknown", Phrase>}
   */
  advice: {
    win: (cell) => `Playing ${cell} would have won.`,
    draw: (cell) => `Playing ${cell} would have kept it a draw.`,
    unknown: (cell) => `Playing ${cell} looks safe.`,
  },
  /** @type {(side: Side, cell: string) => string} */
  lastHope: (side, cell) => `${side} was probably losing already, but ${cell} gives a chance.`,
  /** @type {Phrase} */
  endsOnForbidden: (cell) => `That win ends with a forbidden block at ${cell}.`,
  /** @type {Phrase} */
  losesToo: (cell) => `After more thought, ${cell} loses too.`,
  /** @type {(side: Side, cell: string) => string} */
  noBetter: (side, cell) =>
    `After ${cell}, ${side} can be beaten. The coach found nothing better, so the mistake may have come earlier.`,
  deciding: "This was the deciding move.",
  stillChecking: "Still checking…",
  seemsDeciding: "The game seems to have turned here.",
  /** @type {Phrase} */
  showBetter: (cell) => `Why is ${cell} better?`,
  /** @type {(side: Side, move: number) => string} */
  lostSince: (side, move) => `${side} has been losing since move ${move}.`,
  /** @type {(side: Side) => string} */
  lostEarlier: (side) => `${side} was losing already.`,
  /** @type {(side: Side) => string} */
  lostFromStart: (side) => `A perfect player beats ${side} from the start.`,

  /** @type {(cell: string, better: string, distance: string) => string} */
  slowWin: (cell, better, distance) => `Playing ${cell} still wins, but ${better} was quicker: ${distance}.`,
  /** @type {(cell: string, better: string, distance: string) => string} */
  missedWin: (cell, better, distance) => `In place of ${cell}, ${better} was a sure win ${distance}.`,
  wellPlayed: "Well played!",
  /** @type {(side: Side, cell: string, praise: string) => string} */
  is: (side, cell, praise) => `${side} at ${cell} is ${praise}.`,
  praise: {
    foundWin: "the start of a sure win",
    fork: "a fork",
    blockIsForbidden: "a four that cannot be blocked",
    onlyDefence: "the only defence",
    block: "a good block",
  },

  grades: { mistake: "mistake", slip: "there was better", good: "well played" },
  instead: "or",
  afterEnd: "Tried after the end:",
  sideLine: "side line",
  hasComment: "has a comment",
  /** @type {Phrase} */
  replace: (cell) => `Replace ${cell}`,
  /** By the kind of the last edit. */
  undo: {
    try: "Undo the tried move",
    enter: "Undo the last move",
    replace: "Undo the replacement",
    promote: "Undo the change of game",
    delete: "Undo the deletion",
    rule: "Undo the choice of rule",
    setup: "Undo the change of position",
    transform: "Undo turning the board",
    comment: "Undo the comment",
    marks: "Undo the mark",
    info: "Undo the change of players or result",
  },
};
