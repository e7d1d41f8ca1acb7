/** @import { EngineFile } from "./bindings.js" */
import * as bindings from "./bindings.js";
import { fetchFile } from "./downloads.js";

const IMPORTS = {
  "./tic_tac_toe_bg.js": /** @type {WebAssembly.ModuleImports} */ (/** @type {unknown} */ (bindings)),
};

/** @param {string | URL} url */
export async function compileWasm(url) {
  const response = await fetchFile(url);
  // Streaming needs exactly this type, and some hosts send another.
  return response.headers.get("Content-Type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}

/**
 * What the engine imports from the core, where the two are apart.
 * @type {WebAssembly.Imports}
 */
let engineImports = {};

/** @type {WebAssembly.Memory} */
let memory;

/** @param {WebAssembly.Instance} instance */
function start({ exports }) {
  memory = /** @type {WebAssembly.Memory} */ (exports.memory);
  engineImports = { primary: exports };
  bindings.__wbg_set_wasm(exports);
  if (typeof exports.__wbindgen_start === "function") exports.__wbindgen_start();
}

/**
 * Does a bundler's job on wasm-pack's output. The bindings work in this thread from then on.
 * @param {WebAssembly.Module} core
 */
export const linkWasm = async (core) => start(await WebAssembly.instantiate(core, IMPORTS));

let isEngineMissing = false;

/** Thrown by what needs the engine before that has loaded. The caller loads it, and tries again. */
export class EngineMissing extends Error {}

/** Says that the site's build has split the engine off the core. */
export function expectEngine() {
  isEngineMissing = true;
}

export function requireEngine() {
  if (isEngineMissing) throw new EngineMissing("The engine has not loaded yet.");
}

/**
 * Fills in the functions that were split off the core.
 * @param {WebAssembly.Module} engine
 */
export async function linkEngine(engine) {
  await WebAssembly.instantiate(engine, engineImports);
  isEngineMissing = false;
}

/**
 * Puts back one of the engine's data files, which the site's build has taken out of the core.
 * @type {(name: EngineFile, bytes: Uint8Array) => void}
 */
export function linkEngineFile(name, bytes) {
  // This call may grow the memory, which would detach a view that was made before it.
  const address = bindings.engineFileAddress(name);
  new Uint8Array(memory.buffer).set(bytes, address);
}

/**
 * The compiled core, and the engine if that is apart.
 * @typedef {{ core: WebAssembly.Module, engine?: WebAssembly.Module }} Modules
 */

/**
 * Links both without a wait, which an older Chrome allows only in a worker.
 * @param {Modules} modules
 */
export function linkWasmNow({ core, engine }) {
  start(new WebAssembly.Instance(core, IMPORTS));
  if (engine) new WebAssembly.Instance(engine, engineImports);
}
