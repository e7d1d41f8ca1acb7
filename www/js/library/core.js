/**
 * The package's core. The wasm is embedded and starts synchronously, so no runtime or bundler needs a flag, a
 * plugin, top-level await or an init call.
 */

import bytes from "../../pkg/tic_tac_toe_bg.wasm";
import { linkWasmNow } from "../core/wasm.js";

export const compiledCore = { core: new WebAssembly.Module(bytes) };

linkWasmNow(compiledCore);
