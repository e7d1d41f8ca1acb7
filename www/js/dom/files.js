/** Files that go into the page, and out of it. */

import { html } from "./elements.js";

/** Long enough for any browser to have begun the download. */
const KEEP_URL_MS = 60_000;

/**
 * Null if the file cannot be read, as with a folder. Unlike `file.text()`, this honours UTF-16's byte-order mark.
 * @type {(file: Blob, encoding: string) => Promise<string | null>}
 */
export const textOf = (file, encoding) =>
  new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(typeof reader.result === "string" ? reader.result : null);
    reader.readAsText(file, encoding);
  });

/** @type {(name: string, type: string, text: string) => void} */
export function download(name, type, text) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_URL_MS);
}
