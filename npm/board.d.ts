/// <reference lib="dom" />
/// <reference lib="esnext.disposable" />

import type { Level, Mark } from "../pkg/tic_tac_toe.js";

export interface MoveDetail {
  /** The cell's number, from 0 in reading order. */
  cell: number;
  /** The cell's name, such as `b2`. */
  name: string;
  mark: Mark;
  byComputer: boolean;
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
}

export interface BoardEventMap extends HTMLElementEventMap {
  move: CustomEvent<MoveDetail>;
  choice: CustomEvent<ChoiceDetail>;
  end: CustomEvent<EndDetail>;
}

type Listener<Type extends keyof BoardEventMap> = (this: TicTacToeBoard, event: BoardEventMap[Type]) => void;

/** `<tic-tac-toe-board>`, which importing this module defines. */
export class TicTacToeBoard extends HTMLElement {
  /** The game as it stands. Setting another starts from there. */
  position: string;
  /** `"swap2"` opens five in a row with Swap2. Setting it starts a new game. */
  opening: string | null;
  /** Minutes, and the seconds that each move adds, such as `"5+3"`. Setting it starts a new game. */
  clock: string | null;
  /** With one, the computer plays the side that is not to move in the given position. */
  level: Level | null;
  /** The board takes no moves. */
  readonly: boolean;
  /** Row 1 is at the bottom. */
  flipped: boolean;
  /** Black and white stones, or X and O. Without one, renju has stones. Caro and 3×3 never have. */
  look: "stones" | "marks" | null;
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
