/// <reference lib="esnext.disposable" />

export type {
  Analysis,
  AnalysisOptions,
  Experiment,
  ExperimentOptions,
  GameState,
  Level,
  Limits,
  Mark,
  MarkInput,
  MoveOptions,
  Outcome,
  RuleOptions,
  Value,
} from "../pkg/tic_tac_toe.js";
export { analyse, chooseMove, Dice, experiment, TicTacToe } from "../pkg/tic_tac_toe.js";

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
