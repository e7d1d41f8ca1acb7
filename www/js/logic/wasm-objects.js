/** @import { WasmObject } from "../core/owned.js" */
/** @import { AnalysisMode, Mode } from "./mode.js" */
/** @import { State } from "./state.js" */

/** @type {(mode: Mode | null | undefined) => AnalysisMode[]} */
function analysesIn(mode) {
  if (!mode || mode.kind === "play") return [];
  if (mode.kind === "practice") return analysesIn(mode.returnsToRecord);
  return [...(mode.kind === "analysis" ? [mode] : []), ...analysesIn(mode.over)];
}

/**
 * Every wasm object that a state can still reach. The controller frees the others.
 * @type {(state: State) => WasmObject[]}
 */
export function wasmObjectsIn({ mode, closed }) {
  const analyses = [mode, ...Object.values(closed)].flatMap(analysesIn);
  return analyses.flatMap(({ study, knowledge }) => [study.tree, study.original, knowledge]);
}
