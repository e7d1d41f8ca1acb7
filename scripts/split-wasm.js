/**
 * Splits wasm-pack's module in three for the site, with Binaryen. The core has what it takes to play. The engine has
 * every function that only searches, trees and records reach, and is fetched when the first of those is wanted.
 * The network is fetched for the first search on a board that uses it.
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
  /analyser|gametree|knowledge|^(analyse|chooseActions|chooseMove|experiment|hint|joinReviews|judgeMove|mistakePuzzles|pairing|pairingReply|pairsLeft|readRecords|recordLosses|recordOfTree|review|reviewPart|solution|thinkUntilProven|valueCells|writeRecord)$/;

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
 * The module with zeros in place of the network's file, which the page writes back once it has fetched it.
 * @type {(wasm: Buffer, network: Buffer) => Buffer}
 */
function withoutNetwork(wasm, network) {
  const start = wasm.indexOf(network);
  if (start < 0) throw new Error("The wasm lacks the present network. Run `wasm-pack build` again.");
  return Buffer.from(wasm).fill(0, start, start + network.length);
}

/**
 * @param {string} wasm The whole module's path.
 * @param {Buffer} network The network's file.
 */
export function splitWasm(wasm, network) {
  const code = withoutNetwork(readFileSync(wasm), network);
  if (!canSplitWasm()) {
    console.warn(
      "Binaryen's wasm-split is not on PATH, so the site's first view downloads the whole engine.",
    );
    return { "core.wasm": code, "engine.wasm": EMPTY_MODULE, "network.bin": network };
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
    return { "core.wasm": readFileSync(core), "engine.wasm": readFileSync(engine), "network.bin": network };
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
