import * as bindings from "./bindings.js";

/** @param {string | URL} url */
export async function compileWasm(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  // Streaming needs exactly this type, and some hosts send another.
  return response.headers.get("Content-Type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}

/**
 * Does a bundler's job on wasm-pack's output. The bindings work in this thread from then on.
 * @param {WebAssembly.Module} module
 */
export async function linkWasm(module) {
  const imports = /** @type {WebAssembly.ModuleImports} */ (/** @type {unknown} */ (bindings));
  const { exports } = await WebAssembly.instantiate(module, { "./tic_tac_toe_bg.js": imports });
  bindings.__wbg_set_wasm(exports);
  if (typeof exports.__wbindgen_start === "function") exports.__wbindgen_start();
}
