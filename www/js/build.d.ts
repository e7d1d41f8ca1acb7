/** Filled in by scripts/dist.js. */
declare const BUILD: { wasmUrl: string; workerSource: string; serviceWorker: string | null };
