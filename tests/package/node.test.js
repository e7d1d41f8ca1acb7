import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { nodeProject, WHOLE_GAME } from "./project.js";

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

test("seeds dice from the system's entropy", () => {
  const source = `import { Dice } from "tic-tac-toe"; console.log(String(new Dice(100)));`;
  assert.notEqual(evaluate(source), evaluate(source));
});

test("exports the library and nothing that only serves the page", () => {
  const names = evaluate(`console.log(Object.keys(await import("tic-tac-toe")).join(" "));`);
  assert.equal(
    names,
    "Dice TicTacToe analyse chooseMove experiment judgeMove ladder puzzleOfTheDay puzzles solution",
  );
});

test("keeps its inner files private", () => {
  assert.throws(() => evaluate(`import "tic-tac-toe/bindings.js";`), /ERR_PACKAGE_PATH_NOT_EXPORTED/);
});

test("ships its code, types, manual and licences, and no more", () => {
  assert.deepEqual(readdirSync(join(project.path, "node_modules/tic-tac-toe")).sort(), [
    "LICENSE-APACHE",
    "LICENSE-MIT",
    "README.md",
    "bindings.d.ts",
    "index.d.ts",
    "index.js",
    "package.json",
  ]);
});
