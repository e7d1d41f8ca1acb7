/** Files that go into the page, and out of it. */

import { html } from "./elements.js";

/** Long enough for any browser to have begun the download. */
const KEEP_URL_MS = 60_000;

/**
 * Null if the file cannot be read, as with a folder.
 * @type {(file: Blob) => Promise<Uint8Array | null>}
 */
export const bytesOf = (file) =>
  file.arrayBuffer().then(
    (buffer) => new Uint8Array(buffer),
    () => null,
  );

/** @type {(name: string, type: string, text: string) => void} */
export function download(name, type, text) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_URL_MS);
}
