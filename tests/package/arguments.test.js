// Every wrong argument, on the release build that the package holds.

import assert from "node:assert/strict";
import { test } from "node:test";
import { inspect } from "node:util";
import { importLibrary, nodeProject } from "./project.js";

const library = await importLibrary(nodeProject());
const { analyse, chooseMove, Dice, experiment, readRecords, TicTacToe, writeRecord } = library;
const { certify, hint, judgeMove, ladder, mistakePuzzles, puzzleOfTheDay, review, solution } = library;

const POSITION = "3x3x3:b2";
const PUZZLE = { position: POSITION, goal: "defend", moves: 1 };
const NEVER_RIGHT = [null, Symbol("x"), 1n, [], [1], () => 1];
const NOT_NUMBERS = [...NEVER_RIGHT, "abc", "1", "", true, {}, { valueOf: () => 1 }, Number.NaN, Infinity];
const NOT_WHOLE = [...NOT_NUMBERS, 1.5, -0.5];
const NOT_COUNTS = [...NOT_WHOLE, -1, 0, 2 ** 32, 2 ** 32 + 3, 1e300];
const NOT_SEEDS = [...NOT_WHOLE, -1, 2 ** 32];
const NOT_TIMES = [...NOT_NUMBERS, -1, 3_600_001];
const NOT_STRINGS = [...NEVER_RIGHT, 0, true, {}, { toString: () => "x" }];
const NOT_MARKS = [...NOT_STRINGS, "", "Z", "XO", "0", "\ud800"];
const NOT_OPTIONS = [...NEVER_RIGHT, 1, "best", true];
const NOT_GAMES = [...NOT_STRINGS, undefined, POSITION, new Dice()];
const OUTSIDE = [-1, 9, 256, 2 ** 32, 2 ** 53, -(2 ** 32)];

const WRONG_CALLS = {
  INVALID_ARGUMENT: [
    [(_, first) => new TicTacToe(first), NOT_MARKS],
    [(_, rows) => TicTacToe.withBoard(rows, 3, 3), [...NOT_COUNTS, undefined, 27, 259]],
    [(_, columns) => TicTacToe.withBoard(3, columns, 3), [...NOT_COUNTS, undefined, 27, 259]],
    [(_, toWin) => TicTacToe.withBoard(3, 4, toWin), [...NOT_COUNTS, undefined, 5, 259]],
    [(_, first) => TicTacToe.withBoard(3, 3, 3, first), NOT_MARKS],
    [(_, options) => TicTacToe.withBoard(3, 3, 3, "x", options), NOT_OPTIONS],
    [(_, exact) => TicTacToe.withBoard(3, 3, 3, "x", { exact }), [...NEVER_RIGHT, 0, 1, "true"]],
    [(_, position) => TicTacToe.parse(position), [...NOT_STRINGS, undefined]],
    [(game, cell) => game.play(cell), [...NOT_WHOLE, undefined, "b", "2b", "pass", "a1,a2", ["a1"]]],
    [(game, row) => game.takeTurn(row, 0), [...NOT_WHOLE, undefined]],
    [(game, column) => game.takeTurn(0, column), [...NOT_WHOLE, undefined]],
    [(game, first) => game.reset(first), NOT_MARKS],
    [(game, player) => game.getResult(player), [...NOT_MARKS, undefined]],
    [(game, cell) => game.cellName(cell), [...NOT_WHOLE, undefined]],
    [(game, name) => game.cellNamed(name), [...NOT_STRINGS, undefined, "", "b", "2b", "ä1"]],
    [(_, count) => new Dice(count), [...NOT_COUNTS, 1001]],
    [(_, seed) => new Dice(2, seed), NOT_SEEDS],
    [(_, options) => experiment(options), NOT_OPTIONS],
    [(_, dice) => experiment({ dice }), [...NOT_COUNTS, 1001]],
    [(_, rolls) => experiment({ rolls }), [...NOT_COUNTS, 50_000_001]],
    [(_, seed) => experiment({ seed }), NOT_SEEDS],
    [(_, totals) => experiment({ totals }), [...NEVER_RIGHT, 0, 1, "true"]],
    [(_, game) => ladder(game), NOT_GAMES],
    [(_, year) => puzzleOfTheDay(year, 1, 1), [...NOT_COUNTS, undefined, 10_000, new Date(0)]],
    [(_, month) => puzzleOfTheDay(2027, month, 1), [...NOT_COUNTS, undefined, 13]],
    [(_, day) => puzzleOfTheDay(2027, 2, day), [...NOT_COUNTS, undefined, 29]],
    [(_, puzzle) => solution(puzzle), [...NOT_OPTIONS, undefined, {}, POSITION]],
    [(_, position) => solution({ ...PUZZLE, position }), [...NOT_STRINGS, undefined]],
    [(_, goal) => solution({ ...PUZZLE, goal }), [...NOT_STRINGS, undefined, "", "draw"]],
    [(_, moves) => solution({ ...PUZZLE, moves }), [...NOT_COUNTS, undefined, 2]],
    [(_, puzzle) => judgeMove(puzzle, 0), [...NOT_OPTIONS, undefined, {}, POSITION]],
    [(_, cell) => judgeMove(PUZZLE, cell), [...NOT_WHOLE, undefined]],
    [(_, game) => chooseMove(game), NOT_GAMES],
    [(game, options) => chooseMove(game, options), NOT_OPTIONS],
    [(game, level) => chooseMove(game, { level }), [...NOT_STRINGS, "", "expert", "none"]],
    [(game, seed) => chooseMove(game, { seed }), NOT_SEEDS],
    [(game, timeMs) => chooseMove(game, { timeMs }), NOT_TIMES],
    [(_, game) => hint(game), NOT_GAMES],
    [(game, options) => hint(game, options), [...NEVER_RIGHT, "1", true, 100]],
    [(_, game) => review(game), NOT_GAMES],
    [(game, timeMs) => review(game, { timeMs }), NOT_TIMES],
    [(game, progress) => review(game, {}, progress), [null, {}, "log"]],
    [(game, mark) => mistakePuzzles(game, mark), [...NOT_MARKS, undefined]],
    [(_, game) => certify(game), NOT_GAMES],
    [(game, options) => certify(game, options), NOT_OPTIONS],
    [(game, timeMs) => certify(game, { timeMs }), NOT_TIMES],
    [(game, progress) => certify(game, {}, progress), [null, {}, "log"]],
    [(_, game) => analyse(game), NOT_GAMES],
    [(game, options) => analyse(game, options), NOT_OPTIONS],
    [(game, timeMs) => analyse(game, { timeMs }), NOT_TIMES],
    [(game, cells) => analyse(game, { cells }), [...NEVER_RIGHT, 0, 1, "true"]],
    [(_, source) => readRecords(source), [...NOT_STRINGS, undefined, new ArrayBuffer(2), new Uint16Array(2)]],
    [(_, options) => readRecords("h8", options), NOT_OPTIONS],
    [(_, options) => readRecords(new Uint8Array(), options), NOT_OPTIONS],
    [(_, board) => readRecords("h8", { board }), NOT_STRINGS],
    [
      (_, encoding) => readRecords(new Uint8Array(), { encoding }),
      [...NOT_STRINGS, "", "ansi", "iso-2022-kr"],
    ],
    [(_, game) => writeRecord(game), NOT_GAMES],
    [(game, format) => writeRecord(game, format), [...NOT_STRINGS, "", "pgn", "playok", "psq", "moves"]],
    [(game, details) => writeRecord(game, "sgf", details), NOT_OPTIONS],
    [(game, x) => writeRecord(game, "sgf", { x }), NOT_STRINGS],
    [(game, comments) => writeRecord(game, "sgf", { comments }), [null, "Good", {}, [1], [null]]],
  ],
  INVALID_POSITION: [
    [(_, board) => readRecords("h8", { board }), ["", "15", "27x27", "15x15:h8"]],
    [
      (_, position) => TicTacToe.parse(position),
      [
        "",
        "3",
        "0x3",
        "27x3",
        "3x3x4",
        "3x3x3q",
        "3x3x3oe",
        "3x3:d1",
        "3x3:a1,a1",
        "2x2x1:a1,b1",
        "\ud800",
        " ".repeat(1e6),
      ],
    ],
  ],
  OFF_BOARD: [
    [(game, cell) => game.play(cell), [...OUTSIDE, "d1", "a4", "a0"]],
    [(game, cell) => game.cellName(cell), OUTSIDE],
    [(game, name) => game.cellNamed(name), ["d1", "a4", "a0"]],
    [(_, cell) => judgeMove(PUZZLE, cell), OUTSIDE],
    [(game, row) => game.takeTurn(row, 0), [...OUTSIDE, 3]],
    [(game, column) => game.takeTurn(0, column), [...OUTSIDE, 3]],
  ],
  CELL_TAKEN: [
    [(game, cell) => game.play(cell), [4, "b2"]],
    [(_, cell) => judgeMove(PUZZLE, cell), [4]],
    [(game, row) => game.takeTurn(row, 1), [1]],
  ],
  GAME_OVER: [
    [(_, position) => TicTacToe.parse(position).play(1), ["2x2x1:a1"]],
    [(_, position) => TicTacToe.parse(position).takeTurn(0, 1), ["2x2x1:a1"]],
    [(_, position) => chooseMove(TicTacToe.parse(position)), ["2x2x1:a1", "1x2x2:a1,b1"]],
    [(_, position) => solution({ ...PUZZLE, position }), ["2x2x1:a1"]],
  ],
  NOTHING_TO_UNDO: [[(_, first) => new TicTacToe(first).undo(), ["x"]]],
};

for (const [code, calls] of Object.entries(WRONG_CALLS)) {
  for (const [call, values] of calls) {
    test(`${code}: ${call}`, () => {
      for (const value of values) {
        const game = TicTacToe.parse(POSITION);
        assert.throws(
          () => call(game, value),
          { name: "Error", code, message: /\w+ \w+ \w+/ },
          inspect(value),
        );
        assert.equal(game.toPosition(), POSITION);
        assert.equal(game.play(0), "IN_PROGRESS");
      }
    });
  }
}

test("a hundred thousand errors leave the library usable", () => {
  const game = new TicTacToe();
  for (let count = 0; count < 100_000; count++) assert.throws(() => game.play("abc"));
  assert.equal(game.play(4), "IN_PROGRESS");
});

test("a cell's name is taken as people type it", () => {
  const game = TicTacToe.parse("15x15x5");
  for (const name of ["h8", "A1", " o15\n", "b 12"]) game.play(name);
  assert.deepEqual(game.getMoves(), [112, 0, 224, 166]);
});

test("JSON has what an object holds, and never its pointer", () => {
  const { Analyser, Engine, Match } = library;
  const [text, dice] = ["15x15x5:h8,i9,k5&opening=3b", new Dice()];
  const objects = [TicTacToe.parse(POSITION), Match.parse(text), dice, new Analyser(), new Engine()];
  assert.deepEqual(JSON.parse(JSON.stringify(objects)), [POSITION, text, dice.getDieValues(), {}, {}]);
});

test("the values at each limit are taken", () => {
  assert.equal(TicTacToe.withBoard(26, 1, 26, "o").toPosition(), "26x1x26o:");
  assert.equal(new Dice(1000, 2 ** 32 - 1).getDieValues().length, 1000);
  assert.equal(experiment({ dice: 1, rolls: 1, seed: 0 }).deviation, 0);
  assert.equal(chooseMove(TicTacToe.parse("1x1"), { level: "best", timeMs: 0 }), 0);
  assert.equal(analyse(TicTacToe.parse("1x1"), { timeMs: 3_600_000 }).value, "win");
});
