/**
 * Splits wasm-pack's module up for the site, with Binaryen. The core has what it takes to play. The engine has
 * every function that only searches, trees and records reach, and is fetched when the first of those is wanted.
 * Each of the engine's data files is fetched for the first search that uses it.
 */

import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ROOT } from "./bundle.js";

/** The exports that the page calls only once the engine has loaded, or not at all. */
const ENGINE_EXPORTS = new RegExp(
  `^(${[
    // From `answer` in www/js/core/questions.js.
    ".*analyser.*|analyse|certify|chooseActions|chooseMove|experiment|hint|joinReviews|judgeMove|mistakePuzzles",
    "pairing|readRecords|review|reviewPart|solution|thinkOn|valueCells",
    // With a tree from www/js/core/tree.js, or in a batch.
    ".*gametree.*|.*knowledge.*|pairingReply|pairsLeft|recordLosses|recordOfTree|writeRecord",
    "playersOf|sidesOf|summariseGames?",
    // Never.
    ".*_toString|tictactoe_(getCells|getForbidden|getFoul|getHistory|getOverlines|takeTurn)",
  ].join("|")})$`,
);

/** The source of each file that src/wasm/engine_files.rs lists, by its name in the site. */
const ENGINE_FILES = {
  "network.bin": "src/engine/network/weights.bin",
  "book.bin": "src/engine/book/book.bin",
};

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

/**
 * The engine's data files, and the module with zeros in their place. The page writes each back once it has fetched it.
 * @param {string} wasm
 */
function takeOutFiles(wasm) {
  const code = readFileSync(wasm);
  /** @type {Record<string, Buffer>} */
  const files = {};
  for (const [name, source] of Object.entries(ENGINE_FILES)) {
    const file = readFileSync(join(ROOT, source));
    const start = code.indexOf(file);
    if (start < 0) throw new Error(`The wasm lacks the present ${source}. Run \`wasm-pack build\` again.`);
    code.fill(0, start, start + file.length);
    files[name] = file;
  }
  return { code, files };
}

/** @param {string} wasm The whole module's path. */
export function splitWasm(wasm) {
  const { code, files } = takeOutFiles(wasm);
  if (!canSplitWasm()) {
    console.warn(
      "Binaryen's wasm-split is not on PATH, so the site's first view downloads the whole engine.",
    );
    return { "core.wasm": code, "engine.wasm": EMPTY_MODULE, ...files };
  }
  const scratch = mkdtempSync(join(tmpdir(), "tic-tac-toe-"));
  const [whole, list] = [join(scratch, "whole"), join(scratch, "list")];
  const [core, engine] = [join(scratch, "core"), join(scratch, "engine")];
  try {
    writeFileSync(whole, code);
    // Memory starts as zeros, so the file need not hold them.
    execFileSync("wasm-opt", [whole, "--memory-packing", "-o", whole]);
    writeFileSync(list, engineFunctions(whole, scratch).join("\n"));
    const how = ["--split", `--split-funcs=@${list}`, "--no-placeholders"];
    execFileSync("wasm-split", [whole, ...how, "-o1", core, "-o2", engine]);
    return { "core.wasm": readFileSync(core), "engine.wasm": readFileSync(engine), ...files };
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
