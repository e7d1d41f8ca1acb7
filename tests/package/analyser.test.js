// The Analyser class of pkg/, and the functions that are thin uses of it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { inspect } from "node:util";
import * as bindings from "../../pkg/tic_tac_toe_bg.js";

const wasm = new WebAssembly.Module(readFileSync(new URL("../../pkg/tic_tac_toe_bg.wasm", import.meta.url)));
const { exports } = new WebAssembly.Instance(wasm, { "./tic_tac_toe_bg.js": bindings });
bindings.__wbg_set_wasm(exports);
exports.__wbindgen_start();
const { Analyser, TicTacToe, hint, review, valueCells } = bindings;

const OPEN = TicTacToe.parse("15x15x5:h8,h9,j10");
const HARD_PROOF = TicTacToe.parse("8x8x5");
const DRAWN = TicTacToe.parse("5x5x4");
const WON = TicTacToe.parse("3x3x3:b2,b1");
/** Nodes end a search that goes wrong, and the clock has no say. */
const AMPLE = { timeMs: 3_600_000, nodes: 20_000_000 };
const ignore = () => {};

/** Each method, with its own callback and the progress callback. */
const METHODS = {
  analyse: (analyser, game, limits, _, progress) => analyser.analyse(game, limits, progress),
  hint: (analyser, game, limits, _, progress) => analyser.hint(game, limits, progress),
  valueCells: (analyser, ...rest) => analyser.valueCells(...rest),
  review: (analyser, ...rest) => analyser.review(...rest),
};

test("obeys limits of nodes, time and depth", () => {
  assert.equal(new Analyser().analyse(OPEN, { ...AMPLE, nodes: 1234 }).nodes, 1234);
  assert.equal(new Analyser().analyse(OPEN, { ...AMPLE, timeMs: 0 }).nodes, 0);
  const depths = new Set();
  new Analyser().analyse(OPEN, { ...AMPLE, depth: 4 }, ({ result }) => result && depths.add(result.depth));
  assert.deepEqual([...depths], [1, 2, 3, 4]);
});

test("a second call reuses what the first learned", () => {
  const analyser = new Analyser();
  const [first, second] = [analyser.analyse(DRAWN, AMPLE), analyser.analyse(DRAWN, AMPLE)];
  assert.deepEqual([first.value, first.nodes, second.value], ["draw", 4232, "draw"]);
  assert.ok(second.nodes < first.nodes / 10, `${second.nodes}`);
});

test("a report is plain data, with null for what is absent", () => {
  let last;
  const game = TicTacToe.parse("15x15x5:h8,a1,i8,o1,j8,a15,k8,o15");
  new Analyser().analyse(game, AMPLE, (report) => {
    last = report;
  });
  assert.deepEqual(
    { ...last, ms: typeof last.ms },
    {
      nodes: 1,
      ms: "number",
      result: { ply: 8, value: "win", depth: 1, score: null, distance: 1, variation: [111] },
    },
  );
});

test("the released functions answer as an analyser does", () => {
  assert.deepEqual(hint(WON), new Analyser().hint(WON));
  const steps = [];
  const whole = review(WON, { timeMs: 1000 }, (soFar) => steps.push(soFar));
  assert.deepEqual(whole, new Analyser().review(WON, {}, ignore));
  assert.deepEqual([steps.length, steps[1], whole.deciding], [2, whole, 1]);
  const found = [new Map(), new Map()];
  valueCells(WON, { timeMs: 1000 }, (cell, value) => found[0].set(cell, value));
  new Analyser().valueCells(WON, {}, (cell, value) => found[1].set(cell, value));
  assert.deepEqual(found[0], found[1]);
  assert.deepEqual([found[0].size, found[0].get(0), found[0].get(7)], [7, "win", "draw"]);
});

test("a review explains each position that it has reached, and a mistake has its lines", () => {
  const reached = [];
  const { mistakes, explanations, remarks } = review(
    TicTacToe.parse("3x3:b2,b1,a1"),
    { timeMs: 1000 },
    (soFar) => reached.push(soFar.explanations.map((explanation) => explanation?.value ?? null)),
  );
  assert.deepEqual(reached[0], [null, null, "win", "lose"]);
  assert.deepEqual(mistakes, [
    {
      ...{ index: 1, before: "draw", after: "lose", kind: "allowedWin", plies: 5, exact: true },
      ...{ better: hint(TicTacToe.parse("3x3:b2")).cell, reason: "holdsDraw" },
      ...{ refutation: explanations[2].variation, betterLine: explanations[1].variation },
    },
  ]);
  assert.deepEqual(remarks, [{ index: 2, kind: "foundWin", praise: true }]);
});

test("a hint admits a lost position", () => {
  const lost = { cell: 8, reason: "delaysLoss", value: "lose", plies: 4, exact: true };
  assert.deepEqual(hint(TicTacToe.parse("3x3:b2,b1,a1")), lost);
});

for (const [name, call] of Object.entries(METHODS)) {
  test(`${name} reports through a silent search, and a callback that throws stops it`, () => {
    const [analyser, reports, enough] = [new Analyser(), [], new Error("enough")];
    const progress = (report) => {
      if (reports.push(report) === 2) throw enough;
    };
    assert.throws(
      () => call(analyser, HARD_PROOF, AMPLE, ignore, progress),
      (thrown) => thrown === enough,
    );
    assert.deepEqual(
      reports.map(({ result }) => result),
      [null, null],
    );
    assert.equal(analyser.analyse(WON).value, "win");
    analyser.free();
  });

  test(`${name} refuses wrong arguments`, () => {
    const notLimits = [null, "1", 1n, -1, 1.5, Number.NaN, Infinity, true, [1]];
    const wrong = [
      ...[undefined, "3x3", {}].map((game) => [game, {}, ignore]),
      ...[null, 5, []].map((limits) => [WON, limits, ignore]),
      ...notLimits
        .flatMap((limit) => [{ nodes: limit }, { depth: limit }])
        .map((each) => [WON, each, ignore]),
      ...[null, "1", -1, 3_600_001].map((timeMs) => [WON, { timeMs }, ignore]),
      ...[null, {}, "ignore"].map((progress) => [WON, {}, ignore, progress]),
    ];
    for (const given of wrong) {
      assert.throws(() => call(new Analyser(), ...given), { code: "INVALID_ARGUMENT" }, inspect(given));
    }
  });
}

for (const name of ["valueCells", "review"]) {
  test(`${name} checks its own callback, and calls it no more once it has thrown`, () => {
    const analyser = new Analyser();
    assert.throws(() => analyser[name](WON, {}, null), { code: "INVALID_ARGUMENT" });
    let calls = 0;
    const fail = () => {
      throw new RangeError(`call ${++calls}`);
    };
    assert.throws(() => analyser[name](WON, {}, fail), RangeError);
    assert.deepEqual([calls, analyser.hint(WON).reason], [1, "forcesWin"]);
  });
}

test("a callback cannot use the analyser that called it", () => {
  const analyser = new Analyser();
  assert.throws(() => analyser.analyse(WON, {}, () => analyser.hint(WON)), { code: "INVALID_ARGUMENT" });
  assert.equal(analyser.analyse(WON).value, "win");
});

test("there is no hint after the end", () => {
  assert.throws(() => new Analyser().hint(TicTacToe.parse("2x2x1:a1")), { code: "GAME_OVER" });
});
