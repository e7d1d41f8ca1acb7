/** Links the real core into this process, and plays the page's actions without a browser. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { changeSettings } from "../../../www/js/actions/settings.js";
import { longQuestionFor, questionFor, takeAnswer } from "../../../www/js/controller/thinking.js";
import { afterMove, emptyGame } from "../../../www/js/core/game.js";
import { answer, PASS_MS } from "../../../www/js/core/questions.js";
import { linkWasm } from "../../../www/js/core/wasm.js";
import { isOver } from "../../../www/js/logic/game.js";
import { firstState } from "../../../www/js/logic/state.js";
import { pick } from "../../../www/js/modes/play/actions.js";

export const source = (path) => readFileSync(new URL(`../../../${path}`, import.meta.url));

await linkWasm(new WebAssembly.Module(source("pkg/tic_tac_toe_bg.wasm")));

/** A review has no patience here, which could take a minute. */
function nextQuestion(state) {
  const question = longQuestionFor(state) ?? questionFor(state);
  return question?.kind === "review" ? { ...question, limits: { timeMs: 250 } } : question;
}

/** Answers the state's questions until it has none. A review and the passes after it are the most in a row. */
export function settle(start) {
  let state = start;
  for (let asked = 0; nextQuestion(state); asked++) {
    assert.ok(asked <= PASS_MS.length, "the questions do not end");
    answer(nextQuestion(state), (reply) => {
      if (reply.kind !== "heartbeat") state = takeAnswer(state, reply);
    });
  }
  return state;
}

export const startWith = (settings) => changeSettings(firstState(), settings);

export const play = (state, cells) => cells.reduce((now, cell) => settle(pick(now, cell)), state);

/** Any legal game on any board. */
export const games = fc
  .tuple(
    fc.integer({ min: 1, max: 26 }),
    fc.integer({ min: 1, max: 26 }),
    fc.nat(),
    fc.constantFrom("", "e"),
    fc.constantFrom("X", "O"),
  )
  .chain(([rows, columns, line, rule, first]) =>
    fc.uniqueArray(fc.nat(rows * columns - 1), { maxLength: 12 }).map((cells) => {
      const empty = emptyGame(`${rows}x${columns}x${(line % Math.max(rows, columns)) + 1}${rule}`, first);
      return cells.reduce((game, cell) => (isOver(game) ? game : afterMove(game, cell)), empty);
    }),
  );
