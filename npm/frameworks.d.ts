/**
 * The board's tag for React, Preact and Vue. Nothing here imports from them, and TypeScript skips the block of one
 * that is not installed, so a project needs none of them.
 */

import type { BoardDetails, BoardSettings, TicTacToeBoard } from "./board.js";

type Handler<Type extends keyof BoardDetails> =
  ((event: CustomEvent<BoardDetails[Type]>) => void) | undefined;

/** A number may be written as in HTML too: `puzzle="3"`. */
type Written<Value> = Value | undefined | (number extends Value ? `${number}` : never);

type Settings = { [Name in keyof BoardSettings]?: Written<BoardSettings[Name]> };

/** The board's own props in JSX. React 19 and Preact listen to the event that follows `on`, such as `onmove`. */
export type BoardProps = Settings & { [Type in keyof BoardDetails as `on${Type}`]?: Handler<Type> };

type BoardRef =
  { current: TicTacToeBoard | null } | { set(board: TicTacToeBoard | null): void }["set"] | null;

/** The board takes all that the framework allows on a `div`. React 18 needs `class` in place of `className`. */
type Tag<Elements> = Elements extends { div: infer Div }
  ? Omit<Div, "ref" | keyof BoardProps> &
      BoardProps & { ref?: BoardRef | undefined; class?: string | undefined }
  : never;

// @ts-ignore: it is an error only where React is installed without its types.
declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "tic-tac-toe-board": Tag<IntrinsicElements>;
    }
  }
}

declare module "preact" {
  namespace JSX {
    interface IntrinsicElements {
      "tic-tac-toe-board": Tag<IntrinsicElements>;
    }
  }
}

declare module "vue" {
  interface GlobalComponents {
    "tic-tac-toe-board": new () => TicTacToeBoard & {
      $props: Settings & { [Type in keyof BoardDetails as `on${Capitalize<Type>}`]?: Handler<Type> };
    };
  }
}
