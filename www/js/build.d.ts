/** Filled in by scripts/dist.js. Only the site has `offline`. */
declare const BUILD: {
  wasmUrl: string;
  offline: { serviceWorker: string; files: Record<string, string> } | null;
};

/** The function that scripts/dist.js wraps around the page's bundle. */
declare function wholeBundle(): void;
