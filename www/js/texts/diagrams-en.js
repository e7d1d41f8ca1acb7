/** The words of diagrams and printing in English. */

export const diagramsEn = {
  notes: "Notes and side lines",
  /** @type {(move: string) => string} */
  insteadOf: (move) => `Instead of ${move}:`,
  cutShort: "The rest is too long to print.",
  worksheet: "Print a worksheet",
  /** @type {(done: number, all: number) => string} */
  solving: (done, all) => `Stop (answer ${done} of ${all})`,
  answers: "Answers",
  /** @type {(cells: string) => string} */
  also: (cells) => `or start with ${cells}`,
  othersMayWork: "A move that is not listed here may work too.",
};
