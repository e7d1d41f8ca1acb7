export * from "../../../pkg/tic_tac_toe.js";

export function __wbg_set_wasm(exports: WebAssembly.Exports): void;
