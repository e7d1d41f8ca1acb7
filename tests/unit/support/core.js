/** Links the real core into this process, and plays the page's actions without a browser. */

import { readFileSync } from "node:fs";
import fc from "fast-check";
import { afterMove, gameAt } from "../../../www/js/adapters/core.js";
import { answer } from "../../../www/js/adapters/questions.js";
import { linkWasm } from "../../../www/js/adapters/wasm.js";
import { pick } from "../../../www/js/controller/rounds.js";
import { questionFor, takeAnswer } from "../../../www/js/controller/thinking.js";
import { emptyPosition, isOver } from "../../../www/js/logic/game.js";

export const source = (path) => readFileSync(new URL(`../../../${path}`, import.meta.url));

await linkWasm(new WebAssembly.Module(source("pkg/tic_tac_toe_bg.wasm")));

/** Answers the state's questions until it has none. */
export function settle(start) {
  let state = start;
  for (let question = questionFor(state); question; question = questionFor(state)) {
    answer(question, (reply) => {
      state = takeAnswer(state, reply);
    });
  }
  return state;
}

export const play = (state, cells) => cells.reduce((now, cell) => settle(pick(now, cell)), state);

/** Any legal game on any board. */
export const games = fc
  .tuple(
    fc.integer({ min: 1, max: 26 }),
    fc.integer({ min: 1, max: 26 }),
    fc.nat(),
    fc.constantFrom("X", "O"),
  )
  .chain(([rows, columns, line, first]) =>
    fc.uniqueArray(fc.nat(rows * columns - 1), { maxLength: 12 }).map((cells) => {
      const empty = gameAt(
        emptyPosition(`${rows}x${columns}x${(line % Math.max(rows, columns)) + 1}`, first),
      );
      return cells.reduce((game, cell) => (isOver(game) ? game : afterMove(game, cell)), empty);
    }),
  );
