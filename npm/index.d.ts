/// <reference lib="esnext.disposable" />

export type {
  Analysis,
  AnalysisOptions,
  Bin,
  Experiment,
  ExperimentOptions,
  GameState,
  Goal,
  Judgement,
  Level,
  Limits,
  Mark,
  MarkInput,
  MoveOptions,
  Outcome,
  Puzzle,
  RuleOptions,
  Value,
} from "../pkg/tic_tac_toe.js";
export {
  analyse,
  chooseMove,
  Dice,
  experiment,
  judgeMove,
  ladder,
  puzzleOfTheDay,
  puzzles,
  solution,
  TicTacToe,
} from "../pkg/tic_tac_toe.js";

/** What a refused call throws. The call has changed nothing. */
export interface TicTacToeError extends Error {
  /** More codes may be added. */
  code:
    | "INVALID_ARGUMENT"
    | "INVALID_POSITION"
    | "OFF_BOARD"
    | "CELL_TAKEN"
    | "GAME_OVER"
    | "NOTHING_TO_UNDO";
}
