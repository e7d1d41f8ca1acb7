/** Filled in by scripts/dist.js. Only the site has `offline`. */
declare const BUILD: {
  wasmUrl: string;
  offline: { serviceWorker: string; files: Record<string, string> } | null;
};

/** The function that scripts/dist.js wraps around the page's bundle. */
declare function wholeBundle(): void;

/** Filled in by scripts/bundle.js and scripts/package.js, so that the library fetches nothing. */
declare const WORKER_SOURCE: string;
declare const NODE_WORKER_SOURCE: string;
declare const ELEMENT_STYLE: string;

declare module "*.wasm" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}
