/// <reference lib="dom" />
/// <reference lib="esnext.disposable" />

import type { Level, Mark } from "../pkg/tic_tac_toe.js";

export type { BoardProps } from "./frameworks.js";

export interface MoveDetail {
  /** The cell's number, from 0 in reading order. */
  cell: number;
  /** The cell's name, such as `b2`. */
  name: string;
  mark: Mark;
  byComputer: boolean;
  /** Only there if the move came from `play`. */
  byScript?: true;
  /** The position after the move. */
  position: string;
}

export interface EndDetail {
  /** Null for a draw. */
  winner: Mark | null;
  /** The winning cells, if any. */
  line: number[];
  position: string;
  /** Only there if the loser's time ran out. */
  by?: "time";
}

export interface ChoiceDetail {
  choice: "takeBlack" | "takeWhite" | "placeTwo";
  byComputer: boolean;
  /** Only there if the choice came from `play`. */
  byScript?: true;
}

export interface PositionDetail {
  /** The position that the board now shows. */
  position: string;
}

export interface StepDetail extends PositionDetail {
  /** How many moves the board now shows. */
  step: number;
}

export interface SolvedDetail extends PositionDetail {
  /** The reader was shown a cell to play, or the solution. */
  withHelp: boolean;
}

export interface WrongDetail extends PositionDetail {
  cell: number;
  name: string;
  /** What the move is proven to lead to. With `unknown` it is not the quick win, but might still win in the end. */
  value: "lose" | "draw" | "unknown";
  /** The refutation, from the opponent's reply on. */
  line: number[];
}

/** The `detail` of each of the board's own events. */
export interface BoardDetails {
  move: MoveDetail;
  choice: ChoiceDetail;
  end: EndDetail;
  undo: PositionDetail;
  restart: PositionDetail;
  step: StepDetail;
  solved: SolvedDetail;
  wrong: WrongDetail;
  /** After any change of `position` but setting it. This is the event to bind that property to. */
  positionchange: PositionDetail;
}

type BoardEvents = { [Type in keyof BoardDetails]: CustomEvent<BoardDetails[Type]> };

export interface BoardEventMap extends HTMLElementEventMap, BoardEvents {}

type Listener<Type extends keyof BoardEventMap> = (this: TicTacToeBoard, event: BoardEventMap[Type]) => void;

/** Each is both an attribute and a property. */
export interface BoardSettings {
  /** The position that the board shows. Setting another starts a new game from there. */
  position: string;
  /** `"swap2"` opens five in a row with Swap2. Setting it starts a new game. */
  opening: string | null;
  /** Minutes, and the seconds that each move adds, such as `"5+3"`. Setting it starts a new game. */
  clock: string | null;
  /** The side to move must win in so many moves, or find a defence. Setting it starts a new game. */
  puzzle: number | "defend" | null;
  /** With one, the computer plays against `side`, or else against the side to move in the given position. */
  level: Level | null;
  /** The only side that the reader plays. */
  side: Mark | "black" | "white" | null;
  /** The board takes no moves from the reader. */
  readonly: boolean;
  /** Row 1 is at the bottom. */
  flipped: boolean;
  /** Black and white stones, or X and O. Without one, renju has stones. Caro and 3×3 never have. */
  look: "stones" | "marks" | null;
  /** Each move has its number. */
  numbers: boolean;
  /** Shapes and labels on cells, such as `"a1,b2:circle c3:A"`. */
  marks: string | null;
  /** The board has buttons that step through the game. */
  steps: boolean;
  /** How many of the game's moves the board shows. */
  step: number;
}

export interface TicTacToeBoard extends BoardSettings {}

/** `<tic-tac-toe-board>`, which importing this module defines. */
// biome-ignore lint/suspicious/noUnsafeDeclarationMerging: declared.ts checks that the code has the settings.
export class TicTacToeBoard extends HTMLElement {
  /** Whether `undo` has something to take back. */
  readonly canUndo: boolean;
  /**
   * Plays a cell by number or by name, or a choice of Swap2, for any side that the computer does not play.
   * @throws A `TicTacToeError`, if the move is refused.
   */
  play(cell: number | ChoiceDetail["choice"] | (string & {})): void;
  /**
   * Takes back the last move or choice, and the computer's reply to it.
   * @throws A `TicTacToeError`, unless `canUndo`.
   */
  undo(): void;
  /** Goes back to the position that was given. */
  restart(): void;

  addEventListener<Type extends keyof BoardEventMap>(
    type: Type,
    listener: Listener<Type>,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(...args: Parameters<HTMLElement["addEventListener"]>): void;
  removeEventListener<Type extends keyof BoardEventMap>(
    type: Type,
    listener: Listener<Type>,
    options?: boolean | EventListenerOptions,
  ): void;
  removeEventListener(...args: Parameters<HTMLElement["removeEventListener"]>): void;
}

declare global {
  interface HTMLElementTagNameMap {
    "tic-tac-toe-board": TicTacToeBoard;
  }
}
