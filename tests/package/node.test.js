import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { deadLinksIn, nodeProject, WHOLE_GAME } from "./project.js";

const project = nodeProject();

function evaluate(source) {
  project.write("main.js", source);
  return project.run("node", ["main.js"]).trim();
}

test("plays a whole game with no flag or init call", () => {
  assert.equal(evaluate(`${WHOLE_GAME} console.log(result);`), "DRAW after 9");
});

test("six in a row win, unless the board is exact", () => {
  const source = `
    import { TicTacToe } from "tic-tac-toe";
    for (const options of [undefined, {}, { exact: false }, { exact: true }]) {
      const game = TicTacToe.withBoard(15, 15, 5, "o", options);
      for (const cell of [0, 30, 1, 32, 2, 34, 4, 36, 5, 38, 3]) game.play(cell);
      console.log(game.isExact(), game.getGameState(), game.getOverlines().length);
    }`;
  assert.equal(evaluate(source), `${"false O_WON 0\n".repeat(3)}true IN_PROGRESS 6`);
});

test("every rung of a ladder plays, and repeats with a seed", () => {
  const source = `
    import { chooseMove, ladder, TicTacToe } from "tic-tac-toe";
    const game = TicTacToe.parse("15x15x5:h8,h9,i9");
    const rungs = ladder(game);
    const choices = () => rungs.slice(0, -1).map((level) => chooseMove(game, { level, seed: 1 })).join();
    console.log(rungs.length, rungs.at(-1), choices() === choices());`;
  assert.equal(evaluate(source), "18 best true");
});

test("the puzzles are plain data, and each is a position in its written form", () => {
  const source = `
    import { puzzles, TicTacToe } from "tic-tac-toe";
    const all = puzzles();
    const isWritten = ({ position }) => TicTacToe.parse(position).toPosition() === position;
    const kinds = (read) => [...new Set(all.map(read))].join(" ");
    console.log(all.length >= 300, all.every(isWritten), kinds((it) => Object.keys(it).join()), kinds((it) => it.goal));`;
  assert.equal(evaluate(source), "true true position,goal,moves position,goal,moves,theme win defend");
});

test("seeds dice from the system's entropy", () => {
  const source = `import { Dice } from "tic-tac-toe"; console.log(String(new Dice(100)));`;
  assert.notEqual(evaluate(source), evaluate(source));
});

test("exports the library and nothing that only serves the page", () => {
  const names = evaluate(`console.log(Object.keys(await import("tic-tac-toe")).join(" "));`);
  assert.equal(
    names,
    "Analyser Dice Engine GameTree Match TicTacToe analyse certify chooseActions chooseMove diagram experiment hint judgeMove ladder mistakePuzzles " +
      "puzzleOfTheDay puzzles readRecords recordLosses review solution threats valueCells writeRecord",
  );
});

test("a server can import the board", () => {
  const source = `import { TicTacToeBoard } from "tic-tac-toe/board"; console.log(typeof TicTacToeBoard);`;
  assert.equal(evaluate(source), "function");
});

test("every cell's name leads back to the cell, in either case", () => {
  const source = `
    import { TicTacToe } from "tic-tac-toe";
    const game = TicTacToe.withBoard(26, 25, 5);
    const names = game.getCells().map((_, cell) => game.cellName(cell));
    console.log(names[25], names.at(-1), names.every((name, cell) => game.cellNamed(name.toUpperCase()) === cell));`;
  assert.equal(evaluate(source), "a2 y26 true");
});

test("keeps its inner files private", () => {
  assert.throws(() => evaluate(`import "tic-tac-toe/bindings.js";`), /ERR_PACKAGE_PATH_NOT_EXPORTED/);
});

test("ships its code, types, manual and licences, and no more", () => {
  assert.deepEqual(readdirSync(join(project.path, "node_modules/tic-tac-toe")).sort(), [
    "CHANGELOG.md",
    "LICENSE-APACHE",
    "LICENSE-MIT",
    "README.md",
    "bindings.d.ts",
    "board.d.ts",
    "board.js",
    "board.md",
    "chunks",
    "clubs.md",
    "diagrams.md",
    "frameworks.d.ts",
    "index.d.ts",
    "index.js",
    "node.js",
    "package.json",
    "records.md",
    "tic-tac-toe.js",
  ]);
});

test("its manual links only to files that it has", () => {
  assert.deepEqual(deadLinksIn(join(project.path, "node_modules/tic-tac-toe")), []);
});
