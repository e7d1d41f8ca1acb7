// wasm-pack writes no types for this file, so bindings.d.ts supplies them.
export * from "../../pkg/tic_tac_toe_bg.js";
