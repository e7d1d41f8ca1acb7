/** The study tools, in English. */

/** @import { Side } from "./sides.js" */

export const studyLabelsEn = {
  studyTools: "Study tools",
  commentHere: "Comment on this move",
  setUp: "Set up a position",
  addMarks: "Add marks",
  rotate: "Rotate",
  mirrorLeftRight: "Mirror sideways",
  mirrorTopBottom: "Mirror vertically",
  gameInfo: "Players and result",
  event: "Event",
  date: "Date",
  result: "Result",
  diagramTools: "Picture and printing",
  caption: "Caption of the picture",
  saveSvg: "Save as SVG",
  savePng: "Save as PNG",
  print: "Print",
  hideCoach: "Hide the coach, for a lesson",
  newBoard: "New board",
  startNewBoard: "Start on this board",
  removeStones: "Remove",
  sideToMove: "Who is to move",
  clearBoard: "Clear",
  done: "Done",
  letter: "Letter",
  circle: "Circle",
  square: "Square",
  triangle: "Triangle",
  cross: "Cross",
};

export const studyEn = {
  help: {
    stones: "Choose a side below, and press the cells. Press one again to empty it.",
    marks: "Choose a mark below, and press a cell. Press it again to take the mark off.",
  },
  /** @type {(side: Side) => string} */
  toMove: (side) => `${side} to move`,
  /** @type {(side: Side) => string} */
  player: (side) => `${side}’s name`,
  noResult: "No result",
  asRecorded: "As in the record",
};
