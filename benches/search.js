// The engine natively and in WebAssembly, in one run: speed, proofs, time-keeping, memory and size.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import * as core from "../pkg/tic_tac_toe_bg.js";

/** @typedef {{ value: string, nodes: number, ms: number }} Analysis */
/** @typedef {(position: string, timeMs: number) => Analysis} Analyser */

const file = (/** @type {string} */ path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const lines = (/** @type {string} */ path) => readFileSync(file(path), "utf8").trim().split("\n");
const PROGRAM = file("target/release/tictactoe");
/** The same program with 128-bit vectors only, as WebAssembly has. `make bench` builds both. */
const NARROW_PROGRAM = file("target/narrow/release/tictactoe");

const bytes = readFileSync(file("pkg/tic_tac_toe_bg.wasm"));
const { instance } = await WebAssembly.instantiate(bytes, { "./tic_tac_toe_bg.js": core });
core.__wbg_set_wasm(instance.exports);
instance.exports.__wbindgen_start();

/** @type {(program: string) => Analyser} */
const natively = (program) => (position, timeMs) =>
  JSON.parse(
    execFileSync(program, ["analyse", "--json", "--time", `${timeMs}`, position], { encoding: "utf8" }),
  );

/** @type {Record<"native" | "wasm", Analyser>} */
const analysers = {
  native: natively(PROGRAM),
  wasm: (position, timeMs) => core.analyse(core.TicTacToe.parse(position), { timeMs }),
};

/** This goes first, while the WebAssembly is still cold. */
function proveSmallBoards() {
  const boards = lines("tests/cases/values.tsv")
    .slice(0, 12)
    .map((line) => line.split("\t"));
  const results = boards.flatMap(([board, published]) =>
    [board, board.replace(/(\d+)x(\d+)/, "$2x$1")].map((position) => ({
      position,
      published,
      ...analysers.wasm(position, 1000),
    })),
  );
  const proved = results.filter(({ value, published }) => value === published).length;
  const slowest = results.reduce((a, b) => (a.ms > b.ms ? a : b));
  console.log(
    `wasm proves ${proved} of ${results.length} small boards; slowest ${slowest.position}, ${slowest.ms.toFixed(0)} ms`,
  );
}

function compareSpeed() {
  const runs = [analysers.native, natively(NARROW_PROGRAM), analysers.wasm].map((analyse) => ({
    analyse,
    nodes: 0,
    ms: 0,
  }));
  for (const opening of lines("benches/openings.txt").slice(0, 20)) {
    for (const run of runs) {
      const { nodes, ms } = run.analyse(opening, 500);
      run.nodes += nodes;
      run.ms += ms;
    }
  }
  const [native, narrow, wasm] = runs.map(({ nodes, ms }) => nodes / ms / 1000);
  console.log(
    `million nodes a second on 15×15: native ${native.toFixed(2)}, with 128 bits ${narrow.toFixed(2)}, ` +
      `wasm ${wasm.toFixed(2)} (${((100 * wasm) / narrow).toFixed(0)}% of that)`,
  );
}

/**
 * A board's opening, and its middle game after two weak players have filled much of it.
 * @param {string} board
 */
function positionsOn(board) {
  const game = core.TicTacToe.parse(board);
  const positions = [];
  for (let seed = 0; game.getGameState() === "IN_PROGRESS"; seed++) {
    if (seed % 150 === 2) positions.push(game.toPosition());
    game.play(core.chooseMove(game, { level: "easy", seed }));
  }
  return positions;
}

function keepTime() {
  const positions = ["9x4x4", "8x8x5", "15x15x5", "26x26x5", "26x26x8", "26x26x13", "26x26x26"].flatMap(
    positionsOn,
  );
  for (const timeMs of [10, 100, 1000]) {
    const overruns = Object.entries(analysers).map(([target, analyse]) => {
      const worst = Math.max(...positions.map((position) => analyse(position, timeMs).ms - timeMs));
      return `${target} ${worst.toFixed(1)} ms`;
    });
    console.log(`most over ${timeMs} ms, in ${positions.length} positions: ${overruns.join(", ")}`);
  }
}

/** Long enough to fill the table. Only Linux tells another process's peak. */
async function fillMemory() {
  analysers.wasm("15x15x5", 20_000);
  console.log(`wasm memory: ${(instance.exports.memory.buffer.byteLength / 1e6).toFixed(0)} MB`);
  if (process.platform !== "linux") return;
  const child = spawn(PROGRAM, ["analyse", "--time", "40000"]);
  child.stdin.write("15x15x5\n");
  await once(child.stdout, "data");
  const peakKb = readFileSync(`/proc/${child.pid}/status`, "utf8").match(/VmHWM:\s*(\d+)/)?.[1];
  child.stdin.end();
  console.log(`native memory: ${((Number(peakKb) * 1024) / 1e6).toFixed(0)} MB`);
}

console.log(`wasm file: ${(gzipSync(bytes, { level: 9 }).length / 1000).toFixed(1)} KB gzipped`);
proveSmallBoards();
compareSpeed();
keepTime();
await fillMemory();
