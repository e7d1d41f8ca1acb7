/** The words for games that are brought from elsewhere. */

export const recordsEn = {
  tooLarge: "That is larger than the limit of 10 MB.",
  tooMany: "The games after the first 200,000 were not read.",
  unreadable: "The file could not be read.",
  empty: "That is empty. Paste a game, or choose a file.",
  /** @type {(game: number, move: number | null) => string} */
  place: (game, move) => `Game ${game}${move ? `, move ${move}` : ""}:`,
  /** Each follows the piece that is at fault. The rest are a link's. */
  faults: {
    noGame: "is not move text, PlayOK, Piskvork, SGF, a position or a link.",
    board: "is not a board of 1 to 26 rows and columns, with a known rule and a line that fits.",
    move: "is not a move.",
    outOfTurn: "is out of turn.",
    setUp: "has set-up stones that cannot be taken as alternating moves.",
    cutShort: "is cut short: a closing bracket is missing.",
  },
  /** @type {(count: number) => string} */
  more: (count) => `And ${count} more.`,
  /** @type {(listed: number, all: number) => string} */
  listed: (listed, all) => (listed === all ? `Games: ${all}` : `Games: ${listed} of ${all}`),
  /** @type {(moves: number) => string} */
  length: (moves) => `${moves} ${moves === 1 ? "move" : "moves"}.`,

  assumedSize: "The record has no size, so 15×15 is assumed.",
  joinedLines: "The lines are read as one game. Put a blank line between games.",
  undecoded: "A name or a comment has letters in another encoding.",
  /** @type {(rule: string) => string} */
  otherRule: (rule) => `The rule ${rule} is not supported, so the game is read as freestyle.`,
};
