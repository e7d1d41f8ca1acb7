import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { nodeProject, root } from "./project.js";

const project = nodeProject();
project.write(
  "main.ts",
  `
  import { analyse, chooseMove, Dice, experiment, TicTacToe } from "tic-tac-toe";
  import type { Analysis, Experiment, GameState, Level, Mark, TicTacToeError } from "tic-tac-toe";
  // @ts-expect-error: it serves only the page
  import { hint } from "tic-tac-toe";

  const level: Level = "best";
  const game: TicTacToe = TicTacToe.withBoard(4, 4, 3, "o");
  const state: GameState = game.play(chooseMove(game, { level, seed: 1, timeMs: 10 }));
  const cells: (Mark | null)[] = game.getCells();
  const result: "win" | "lose" | "draw" | "notend" = game.getResult(game.getTurn());
  const analysis: Analysis = analyse(new TicTacToe(), { cells: true });
  const faces: number[] = new Dice().getDieValues();
  const { mean, deviation, counts }: Experiment = experiment();
  const isTaken = (error: TicTacToeError): boolean => error.code === "CELL_TAKEN";

  // @ts-expect-error
  game.play("b2");
  // @ts-expect-error
  game.takeTurn(1);
  // @ts-expect-error
  game.reset("Z");
  // @ts-expect-error
  chooseMove(game, { level: "expert" });
  // @ts-expect-error: it is null after the end
  analysis.best.length;
  `,
);

for (const module of ["nodenext", "preserve"]) {
  test(`the types pass strict tsc with --module ${module}`, () => {
    const flags = ["--strict", "--noEmit", "--module", module, "--target", "es2022", "--lib", "es2022"];
    assert.equal(project.run(join(root, "node_modules/.bin/tsc"), [...flags, "main.ts"]), "");
  });
}

test("no type is any", () => {
  for (const name of ["index.d.ts", "bindings.d.ts"]) {
    const types = readFileSync(join(project.path, "node_modules/tic-tac-toe", name), "utf8");
    assert.doesNotMatch(types.replace(/\/\*.*?\*\//gs, ""), /\bany\b/);
  }
});
