// Explanations and the best few moves, as they cross into JavaScript.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as bindings from "../../pkg/tic_tac_toe_bg.js";

const wasm = new WebAssembly.Module(readFileSync(new URL("../../pkg/tic_tac_toe_bg.wasm", import.meta.url)));
const { exports } = new WebAssembly.Instance(wasm, { "./tic_tac_toe_bg.js": bindings });
bindings.__wbg_set_wasm(exports);
exports.__wbindgen_start();
const { Analyser, TicTacToe, analyse } = bindings;

const explain = (position, options) => analyse(TicTacToe.parse(position), { explain: true, ...options });

test("a win comes with its distance and a line that wins, even with no time", () => {
  for (const [position, length] of [
    ["3x3x3:b2,b1", 5],
    ["15x15x5:h8,a1,i8,o1,j8,a15", 3],
  ]) {
    const { value, best, plies, exact, variation, estimate } = explain(position, { timeMs: 0 });
    assert.deepEqual([value, plies, exact, estimate], ["win", length, true, null]);
    assert.deepEqual([variation[0], variation.length], [best, length]);
    assert.equal(TicTacToe.parse([position, ...variation].join(",")).getGameState(), "X_WON");
  }
});

test("a draw has a line, and no distance or estimate", () => {
  const { value, plies, exact, variation, estimate, cells } = explain("3x3x3", { cells: true });
  assert.deepEqual([value, plies, exact, estimate, cells.a1], ["draw", null, false, null, "draw"]);
  assert.equal(TicTacToe.parse(`3x3x3:${variation}`).getGameState(), "DRAW");
});

test("an unknown value has an estimate", () => {
  const { value, plies, estimate } = explain("15x15x5:h8,h9,j10", { nodes: 5000 });
  assert.deepEqual([value, plies], ["unknown", null]);
  assert.ok(estimate > 0 && estimate < 1);
});

test("the fields are there only when asked for", () => {
  const fields = Object.keys(explain("3x3x3", { explain: false }));
  assert.deepEqual(fields, ["position", "value", "best", "nodes", "ms"]);
  assert.throws(() => explain("3x3x3", { explain: 1 }), { code: "INVALID_ARGUMENT" });
});

test("the best moves come best first, with cells by number", () => {
  const analyser = new Analyser();
  const { verdict, moves } = analyser.bestMoves(TicTacToe.parse("3x3x3:a1,a2,b1,b2"), 3);
  analyser.free();
  assert.deepEqual(verdict, { value: "win", plies: 1, exact: true, variation: [2], estimate: null });
  assert.deepEqual(moves[0], verdict);
  assert.deepEqual(
    moves.map(({ value, plies }) => [value, plies]),
    [
      ["win", 1],
      ["draw", null],
      ["lose", 2],
    ],
  );
});
