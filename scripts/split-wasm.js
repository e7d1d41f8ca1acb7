/**
 * Splits wasm-pack's module in two for the site, with Binaryen. The core has what it takes to play. The engine has
 * every function that only searches, trees and records reach, and is fetched when the first of those is wanted.
 */

import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/**
 * The exports that the page calls only from `answer` in www/js/core/questions.js, only once it has a tree from
 * www/js/core/tree.js, or not at all.
 */
const ENGINE_EXPORTS =
  /analyser|gametree|knowledge|^(analyse|chooseActions|chooseMove|experiment|hint|judgeMove|mistakePuzzles|readRecords|recordLosses|recordOfTree|review|solution|valueCells|writeRecord)$/;

const EMPTY_MODULE = Buffer.from("\0asm\x01\0\0\0");

/**
 * The functions that no other export reaches, by Binaryen's names for them.
 * @type {(wasm: string, scratch: string) => string[]}
 */
function engineFunctions(wasm, scratch) {
  const exports = WebAssembly.Module.exports(new WebAssembly.Module(readFileSync(wasm)));
  const roots = exports.filter(({ name }) => !ENGINE_EXPORTS.test(name));
  const graph = join(scratch, "graph.json");
  writeFileSync(graph, JSON.stringify(roots.map(({ name }) => ({ name, export: name, root: true }))));
  const report = execFileSync("wasm-metadce", [wasm, "-f", graph, "-o", join(scratch, "unused.wasm")]);
  return Array.from(String(report).matchAll(/^unused: func\$(\S+)/gm), ([, name = ""]) => name);
}

/** Every build of Binaryen but npm's has the tool. */
export const canSplitWasm = () => !spawnSync("wasm-split", ["--version"]).error;

/** @param {string} wasm The whole module's path. */
export function splitWasm(wasm) {
  if (!canSplitWasm()) {
    console.warn(
      "Binaryen's wasm-split is not on PATH, so the site's first view downloads the whole engine.",
    );
    return { "core.wasm": readFileSync(wasm), "engine.wasm": EMPTY_MODULE };
  }
  const scratch = mkdtempSync(join(tmpdir(), "tic-tac-toe-"));
  const [list, core, engine] = [join(scratch, "list"), join(scratch, "core"), join(scratch, "engine")];
  try {
    writeFileSync(list, engineFunctions(wasm, scratch).join("\n"));
    const how = ["--split", `--split-funcs=@${list}`, "--no-placeholders"];
    execFileSync("wasm-split", [wasm, ...how, "-o1", core, "-o2", engine]);
    return { "core.wasm": readFileSync(core), "engine.wasm": readFileSync(engine) };
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
