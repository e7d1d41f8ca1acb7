/** What the coach says in an analysis, in English. */

/** @import { Mark } from "../core/bindings.js" */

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
  /** @type {(mark: Mark) => string} */
  toMove: (mark) => `${mark} is to move.`,
  /** @type {(mark: Mark) => string} */
  tryInstead: (mark) => `Press a cell to try another move for ${mark}.`,
  pass: "pass",
  /** @type {(mark: Mark) => string} */
  passes: (mark) => `${mark} passes.`,
  /** @type {(step: number) => string} */
  walkStep: (step) => `Step ${step}`,
  walkStart: "Here is why",
  playFreely: "Play either side, and see what happens.",
  walkHelp: "The numbers show how. Press → for each step, or try a move of your own on the board.",
  exampleHelp: "The numbers show how it might go. Press → for each step, or try a move of your own.",
  whatIf: "What if?",
  /** @type {Phrase} */
  unlike: (cell) => `It looks safe, and ${cell} was not.`,

  /** @type {(moves: number, exact: boolean) => string} */
  distance: (moves, exact) => `${inSoMany(moves, exact)} ${moves === 1 ? "move" : "moves"}`,
  /** @type {(mark: Mark, distance: string) => string} */
  winsIn: (mark, distance) => `${mark} wins ${distance}.`,
  drawn: "If both play well, it is a draw.",
  /** @type {(mark: Mark, byFar: boolean) => string} */
  seemsBetter: (mark, byFar) => (byFar ? `${mark} is probably winning.` : `${mark} seems to be ahead.`),
  seemsEven: "The game looks even.",
  /** @type {(mark: Mark) => string} */
  hasWon: (mark) => `${mark} has won.`,
  endedDrawn: "The game is a draw.",
  unjudged: "Choose a rule to see who is winning.",

  /** @type {(mark: Mark) => string} */
  bestMovesOf: (mark) => `Best moves for ${mark}`,
  outlooks: {
    /** @type {typeof inSoMany} */
    win: (moves, exact) => `wins ${inSoMany(moves, exact)}`,
    /** @type {typeof inSoMany} */
    lose: (moves, exact) => `loses ${inSoMany(moves, exact)}`,
    /** @type {(percent: number) => string} */
    unknown: (percent) => `about ${percent}% chance`,
  },

  /** @type {(mark: Mark, cell: string, deeds: string[]) => string} */
  does: (mark, cell, deeds) => `${mark} at ${cell} ${allOf.format(deeds)}.`,
  deeds: {
    wins: "completes the line",
    fills: "fills the board",
    overline: "makes a line that is too long to win",
    blocks: "blocks a line",
    stopsFork: "stops a fork",
    quiet: "does not threaten anything yet",
    openThree: "makes an open three",
    /** @type {(cell: string, steps: string[]) => string} */
    preparesFork: (cell, steps) =>
      steps.length > 0
        ? `prepares ${allOf.format(steps)}, and then a fork at ${cell}`
        : `prepares a fork at ${cell}`,
    /** @type {(steps: string[]) => string} */
    preparesWin: (steps) =>
      steps.length > 0 ? `prepares a win that goes on with ${allOf.format(steps)}` : "starts a sure win",
    /** @type {(cells: string[]) => string} */
    threatensWin: (cells) => `threatens to win at ${allOf.format(cells)}`,
    /** @type {(cells: string[]) => string} */
    forks: (cells) => `makes a fork: it can win at ${anyOf.format(cells)}`,
    /** @type {(cells: string[]) => string} */
    threatensFork: (cells) => `threatens a fork at ${anyOf.format(cells)}`,
    /** @type {(mark: Mark, cell: string) => string} */
    leavesWin: (mark, cell) => `lets ${mark} win at ${cell}`,
    /** @type {(mark: Mark, cell: string) => string} */
    leavesFork: (mark, cell) => `lets ${mark} make a fork at ${cell}`,
  },

  seeking: "Looking for the deciding move…",
  noMistake: "The coach found no sure mistake.",
  /** @type {(mark: Mark, cell: string, mistake: string) => string} */
  erred: (mark, cell, mistake) => `${mark} played ${cell} and ${mistake}.`,
  /** @type {(mark: Mark, mistake: string) => string} */
  erredByPassing: (mark, mistake) => `${mark} passed and ${mistake}.`,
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
  /** @type {Phrase} */
  losesToo: (cell) => `After more thought, ${cell} loses too.`,
  /** @type {(mark: Mark, cell: string) => string} */
  noBetter: (mark, cell) =>
    `After ${cell}, ${mark} can be beaten. The coach found nothing better, so the mistake may have come earlier.`,
  deciding: "This was the deciding move.",
  seemsDeciding: "The game seems to have turned here.",
  /** @type {Phrase} */
  showBetter: (cell) => `Why is ${cell} better?`,
  /** @type {(mark: Mark, move: number) => string} */
  lostSince: (mark, move) => `${mark} has been losing since move ${move}.`,
  /** @type {(mark: Mark) => string} */
  lostEarlier: (mark) => `${mark} was losing already.`,
  /** @type {(mark: Mark) => string} */
  lostFromStart: (mark) => `A perfect player beats ${mark} from the start.`,

  /** @type {(cell: string, better: string, distance: string) => string} */
  slowWin: (cell, better, distance) => `Playing ${cell} still wins, but ${better} was quicker: ${distance}.`,
  /** @type {(cell: string, better: string, distance: string) => string} */
  missedWin: (cell, better, distance) => `In place of ${cell}, ${better} was a sure win ${distance}.`,
  wellPlayed: "Well played!",
  /** @type {(mark: Mark, cell: string, praise: string) => string} */
  is: (mark, cell, praise) => `${mark} at ${cell} is ${praise}.`,
  praise: {
    foundWin: "the start of a sure win",
    fork: "a fork",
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
  },
};
