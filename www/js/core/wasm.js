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

/** @param {WebAssembly.Instance} instance */
function start({ exports }) {
  bindings.__wbg_set_wasm(exports);
  if (typeof exports.__wbindgen_start === "function") exports.__wbindgen_start();
}

/**
 * Does a bundler's job on wasm-pack's output. The bindings work in this thread from then on.
 * @param {WebAssembly.Module} module
 */
export const linkWasm = async (module) => start(await WebAssembly.instantiate(module, IMPORTS));

/**
 * The same without a wait, which an older Chrome allows only in a worker.
 * @param {WebAssembly.Module} module
 */
export const linkWasmNow = (module) => start(new WebAssembly.Instance(module, IMPORTS));
