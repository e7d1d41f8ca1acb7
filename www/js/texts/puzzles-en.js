/** The puzzles' words in English. */

/** @import { Side } from "./sides.js" */

/** @typedef {(cell: string) => string} OfCell */

export const puzzlesEn = {
  start: "Start",
  carryOn: "Continue",
  groups: {
    one: "Win in 1",
    two: "Win in 2",
    three: "Win in 3",
    four: "Win in 4",
    long: "Win in 5 or 6",
    longest: "Win in 7 or more",
    defend: "The only defence",
    forbiddenBlock: "Renju: forbidden block",
    avoidFoul: "Renju: avoid the foul",
  },
  /** @type {(solved: number, all: number) => string} */
  solvedOf: (solved, all) => `${solved} of ${all}`,
  /** @type {(number: number, isSolved: boolean) => string} */
  name: (number, isSolved) => `Puzzle ${number}${isSolved ? ", solved" : ""}`,
  /** @type {(isSolved: boolean) => string} */
  daily: (isSolved) => `Puzzle of the day${isSolved ? ", solved" : ""}`,
  /** @type {(move: number) => string} */
  ownMove: (move) => `Your own game, at move ${move}`,

  /** @type {(moves: number) => string} */
  winIn: (moves) => `Win in ${moves} ${moves === 1 ? "move" : "moves"}`,
  defend: "Find the defence",
  block: "Block the line",
  /** @type {Record<"win" | "defend" | "block", OfCell>} */
  youPlayed: {
    win: (cell) => `You played ${cell} here, but you had a win. Can you find it?`,
    defend: (cell) => `You played ${cell} here, and that loses. Can you find a safer move?`,
    block: (cell) => `You played ${cell} here, and left a line open. Where can you block it?`,
  },
  /** @type {(side: Side) => string} */
  theirWin: (side) => `Your opponent had a win here. Play ${side}, and find the attack that you had to see.`,
  /** @type {(name: string, move: number) => string} */
  moveAgainst: (name, move) => `Your game against ${name}, at move ${move}`,
  /** @type {(side: Side) => string} */
  threat: (side) => `Do not let ${side} win.`,
  onTrack: "Good. Keep going.",
  slower: "That wins too, but there was a quicker way.",
  solved: "Solved!",
  /** @type {OfCell} */
  holds: (cell) => `The move ${cell} looks safe.`,
  /** @type {OfCell} */
  blocks: (cell) => `The move ${cell} blocks the line.`,
  followed: "That is how it goes.",
  /** @type {(side: Side) => string} */
  winsLater: (side) => `After that, ${side} has a sure win.`,
  /** @type {Record<"lose" | "draw" | "notQuick", OfCell>} */
  faults: {
    lose: (cell) => `${cell} loses.`,
    draw: (cell) => `${cell} only draws.`,
    notQuick: (cell) => `${cell} is not the quick win.`,
  },
  /** @type {(side: Side, cell: string) => string} */
  answers: (side, cell) => `${side} answers ${cell}.`,

  /** @type {(row: string) => string} */
  lookInRow: (row) => `Look in row ${row}. Another hint shows the cell.`,
  /** @type {OfCell} */
  play: (cell) => `Play ${cell}.`,
  /** @type {OfCell} */
  solution: (cell) => `The numbers show the win. It starts with ${cell}.`,
  next: "Next",
  skip: "Skip",
  done: "Done",

  seeking: "Looking for a move that you could have played better…",
};
