/** What the package exports of the core. The rest serves only the page. */

import "./core.js";

export {
  Analyser,
  analyse,
  certify,
  chooseActions,
  chooseMove,
  Dice,
  diagram,
  experiment,
  GameTree,
  hint,
  judgeMove,
  ladder,
  Match,
  mistakePuzzles,
  puzzleOfTheDay,
  puzzles,
  readRecords,
  recordLosses,
  review,
  solution,
  TicTacToe,
  threats,
  valueCells,
  writeRecord,
} from "../core/bindings.js";
