/// <reference lib="esnext.disposable" />

import type {
  Action,
  Analysis,
  AnalysisOptions,
  Certificate,
  CertificateFault,
  CertifyOptions,
  CertifyProgress,
  Hint,
  Limits,
  Match,
  MoveOptions,
  Review,
  ReviewOptions,
  TicTacToe,
} from "../pkg/tic_tac_toe.js";

export type {
  Action,
  Analysis,
  AnalysisOptions,
  BestMoves,
  Bin,
  Certificate,
  CertificateFault,
  CertifyOptions,
  CertifyProgress,
  ChoiceReview,
  ChoiceVerdict,
  DiagramOptions,
  Ending,
  Experiment,
  ExperimentOptions,
  Explanation,
  ForbiddenBlock,
  Foul,
  FoulKind,
  GameRecord,
  GameResult,
  GameState,
  Goal,
  Hint,
  Judgement,
  Label,
  Level,
  Limits,
  Loss,
  Mark,
  MarkInput,
  Markup,
  MatchDetails,
  MatchOptions,
  Mistake,
  MistakeKind,
  Move,
  MoveOptions,
  Notes,
  Notice,
  Outcome,
  Progress,
  Property,
  Puzzle,
  ReadOptions,
  Reason,
  RecordDetails,
  RecordError,
  RecordFault,
  RecordFormat,
  Records,
  Remark,
  RemarkKind,
  Review,
  ReviewOptions,
  RuleOptions,
  SearchResult,
  Seat,
  Shape,
  Stage,
  Theme,
  Threats,
  TreeNode,
  Value,
  Variant,
  WinReason,
  WritableFormat,
} from "../pkg/tic_tac_toe.js";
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
} from "../pkg/tic_tac_toe.js";

declare global {
  /** Merges with the DOM's or Node's, so that these types need neither. */
  interface AbortSignal {
    readonly aborted: boolean;
  }
}

export interface Stoppable {
  /** Stops the call, which rejects at once with the signal's reason. Other calls go on. */
  signal?: AbortSignal;
}

/**
 * The searches as promises, on a worker. Each takes the arguments of the blocking function of its name, and has
 * its result or its error. Calls are answered in turn, each for the game as it was when the call was made.
 */
export class Engine {
  /** Engines share their workers. An idle worker ends after 20 seconds, and never keeps Node alive. */
  constructor();
  /** The cell that the computer would play for the side to move. */
  chooseMove(game: TicTacToe, options?: MoveOptions & Stoppable): Promise<number>;
  /** All that the computer would do on its turn in a match, in order. */
  chooseActions(match: Match, options?: MoveOptions & Stoppable): Promise<Action[]>;
  /** Proves what it can about a position. */
  analyse(game: TicTacToe, options?: AnalysisOptions & Stoppable): Promise<Analysis>;
  /** A move to suggest, and why. */
  hint(game: TicTacToe, options?: Limits & Stoppable): Promise<Hint>;
  /** Finds the moves that gave away the win or the game. `progress` sees the review so far after each move. */
  review(
    game: TicTacToe,
    options?: ReviewOptions & Stoppable,
    progress?: (soFar: Review) => void,
  ): Promise<Review>;
  /** Proves a position's value, and gives the whole proof. `progress` is called about twice a second. */
  certify(
    game: TicTacToe,
    options?: CertifyOptions & Stoppable,
    progress?: (report: CertifyProgress) => void,
  ): Promise<Certificate>;
  /** Rejects unanswered calls with an `AbortError`, and ends idle workers now. The engine can still be used. */
  free(): void;
  [Symbol.dispose](): void;
}

/** What a refused call throws. The call has changed nothing. */
export interface TicTacToeError extends Error {
  /** More codes may be added. */
  code:
    | "INVALID_ARGUMENT"
    | "INVALID_POSITION"
    | "OFF_BOARD"
    | "CELL_TAKEN"
    | "FORBIDDEN"
    | "MUST_PASS"
    | "OUT_OF_TURN"
    | "GAME_OVER"
    | "NOTHING_TO_UNDO"
    | "BOTH_WON"
    | "TOO_MANY_PASSES"
    | "UNKNOWN_RULE"
    | "NO_CERTIFICATE";
}

/** What `certify` throws if it cannot finish. */
export interface NoCertificateError extends TicTacToeError {
  code: "NO_CERTIFICATE";
  /** More reasons may be added. */
  fault: CertificateFault;
}
