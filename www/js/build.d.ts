/** The build scripts replace these with text, so that a bundle need not fetch them. */
declare const WORKER_SOURCE: string;
declare const NODE_WORKER_SOURCE: string;
declare const ELEMENT_STYLE: string;

declare module "*.wasm" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}
