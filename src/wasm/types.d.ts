export type Mark = "X" | "O";
/** A mark as an argument, in either case. */
export type MarkInput = Mark | "x" | "o";
export type GameState = "IN_PROGRESS" | "X_WON" | "O_WON" | "DRAW";
export type Outcome = "win" | "lose" | "draw" | "notend";
export type Level = "easy" | "classic" | "medium" | "hard" | "best";
/** The result for the side to move with perfect play. Anything but `unknown` is proven. */
export type Value = "win" | "draw" | "lose" | "unknown";

export interface MoveOptions {
  /** By default `classic` on 3×3, and `medium` on other boards. */
  level?: Level;
  /** From 0 to 2³²−1. */
  seed?: number;
  /** How long `best` may think; 1000 by default. */
  timeMs?: number;
}

export interface AnalysisOptions {
  /** 1000 by default. */
  timeMs?: number;
  /** Whether to value every empty cell. */
  cells?: boolean;
}

export interface Analysis {
  position: string;
  value: Value;
  /** A cell's name, such as `b2`; null after the end. */
  best: string | null;
  /** The value of playing each empty cell, by its name. */
  cells?: Record<string, Value>;
  nodes: number;
  ms: number;
}

export interface ExperimentOptions {
  /** From 1 to 1,000; two by default. */
  dice?: number;
  /** 2,000 by default. Dice times rolls is at most 100 million. */
  rolls?: number;
  /** From 0 to 2³²−1. */
  seed?: number;
}

export interface Experiment {
  mean: number;
  /** The population standard deviation. */
  deviation: number;
  /** How often faces 1 to 6 came up. */
  counts: number[];
}

export interface Toss {
  throws: { x: number[]; o: number[] }[];
  first: Mark;
}

export type Reason = "wins" | "blocks" | "forks" | "stopsFork" | "forcesWin" | "holdsDraw" | "bestGuess";

export interface Hint {
  cell: number;
  reason: Reason;
}

export interface Mistake {
  index: number;
  before: Value;
  after: Value;
  better: number;
}

export interface Review {
  values: Value[];
  mistakes: Mistake[];
  deciding: number | null;
}
