/** Filled in by scripts/dist.js. Only the site has `offline`. */
declare const BUILD: {
  wasmUrl: string;
  workerSource: string;
  offline: { serviceWorker: string; files: Record<string, string> } | null;
};
