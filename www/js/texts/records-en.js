/** The words for games that are brought from elsewhere, and for saving them. */

/** @import { Side } from "./sides.js" */

/** @typedef {(text: string) => string} Phrase */

const allOf = new Intl.ListFormat("en-GB", { type: "conjunction" });
const REASONS = {
  resignation: " by resignation",
  time: " on time",
  forfeit: " by forfeit",
  foul: " by the opponent’s forbidden move",
};

export const recordsEn = {
  /** @type {(megabytes: number) => string} */
  tooLarge: (megabytes) => `That is larger than the limit of ${megabytes} MB.`,
  /** @type {(megabytes: number) => string} */
  renjuNet: (megabytes) =>
    `That is RenjuNet’s whole database, which is larger than the limit of ${megabytes} MB. Open a .rif file with fewer games.`,
  tooMany: "The games after the first 200,000 were not read.",
  unreadable: "The file could not be read.",
  empty: "That is empty. Paste a game, or choose a file.",
  /** @type {(game: number, move: number | null) => string} */
  place: (game, move) => `Game ${game}${move ? `, move ${move}` : ""}:`,
  /** Each but `notText` and `library` follows the piece that is at fault. The other faults have a link's words. */
  faults: {
    noGame: "is not a game. Paste moves, SGF, PlayOK, Piskvork, RIF, a position or a link.",
    notText:
      "The file is not text. If it is an archive, unpack it. If it should be text, choose its encoding.",
    library: "The file is a RenLib library that is damaged, cut short or from a newer version.",
    xml: "is where the file is damaged or cut short. Nothing after it was read.",
    board: "is not a board of 1 to 26 rows and columns, with a known rule and a line that fits.",
    needsFive: "is not five in a row, which renju and caro need.",
    move: "is not a move.",
    setUp: "sets up stones that cannot be read.",
    tooLarge: "takes the game past the limit on its moves, passes or set-ups.",
  },
  /** @type {Phrase} */
  wrongEncoding: (encoding) =>
    `The likely cause is that the file is not in ${encoding}. Choose its encoding.`,
  /** @type {(count: number) => string} */
  more: (count) => `And ${count} more.`,
  /** @type {(listed: number, all: number) => string} */
  listed: (listed, all) => (listed === all ? `Games: ${all}` : `Games: ${listed} of ${all}`),
  /** @type {(moves: number) => string} */
  length: (moves) => `${moves} ${moves === 1 ? "move" : "moves"}.`,

  /** @type {Phrase} */
  result: (result) => `Result: ${result}.`,
  /** @type {(winner: Side, reason: keyof typeof REASONS | null) => string} */
  wonBy: (winner, reason) => `${winner} won${reason ? REASONS[reason] : ""}`,
  draw: "a draw",
  agreedDraw: "an agreed draw",

  assumedSize: "The game does not say its size, so it is shown on 15×15.",
  assumedRule: "The game names no rule, so a longer line wins too (freestyle).",
  /** @type {Phrase} */
  otherRule: (rule) =>
    `The page does not know the rule ${rule}. Choose another, and the coach will use that.`,
  /** @type {Phrase} */
  needsFive: (rule) => `The rule ${rule} needs five in a row. Choose another, and the coach will use that.`,
  /** @type {Phrase} */
  brokenRule: (rule) =>
    `Some of the moves do not follow the rule ${rule}. Choose another, and the coach will use that.`,
  /** @type {Phrase} */
  replacedRule: (rule) =>
    `The game was played by the rule ${rule}, but the coach uses the one that you chose.`,
  joinedLines: "The lines are read as one game. If they are separate games, put a line with # between them.",
  splitLines: "The blank line is read as the start of another game. Remove it if this is one game.",
  /** @type {Phrase} */
  title: (text) => `${text} is read as a title, and not as moves.`,
  /** @type {Phrase} */
  undecoded: (encoding) =>
    `Some of the text is not in ${encoding}. Choose its encoding, or saving leaves it out.`,
  /** @type {Phrase} */
  afterFoul: (cell) => `Black’s ${cell} is forbidden and ends the game. The moves after it are a side line.`,
  partOfLibrary: "Some lines are not in the file. It is a branch of a larger library, or is cut short.",
  cutShort: "The end of the game is missing. You see the part that is there.",
  /** @type {(count: number) => string} */
  skippedLines: (count) =>
    count === 1
      ? "One side line was cut short, because"
      : `${count} side lines were cut short. In the first,`,

  rules: {
    auto: "Its own",
    unknown: "Choose…",
    freestyle: "Freestyle",
    exact: "Exact line only",
    renju: "Renju",
    caro: "Caro",
    "exact-caro": "Caro, exactly five",
  },
  autoEncoding: "Automatic",

  /** @type {(parts: string[]) => string} */
  leftOut: (parts) => `This leaves out ${allOf.format(parts)}.`,
  losses: {
    variations: "the side lines",
    comments: "the comments",
    markup: "the marks and labels",
    gameInfo: "the game’s details",
    opening: "who chose the colours",
    clock: "the clock",
    properties: "the file’s other data",
    earlierMoves: "the moves before the last set-up",
    board: "the board’s size",
    rule: "the rule",
    undecodedText: "the text that could not be read (choose its encoding to keep it)",
  },

  /** What a screen reader says of a cell. */
  shapes: { circle: "circle", cross: "cross", square: "square", triangle: "triangle", selected: "selected" },
  /** @type {Phrase} */
  label: (text) => `label ${text}`,
  branch: "a line goes on here",
  /** @type {Phrase} */
  comment: (text) => `Comment: ${text}`,
};
