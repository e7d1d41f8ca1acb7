/** Files that go into the page, and files and paper that come out of it. */

/** @import { Source } from "../logic/collection.js" */
import { isTooLarge } from "../logic/collection.js";
import { html } from "./elements.js";
import { byId, find } from "./ids.js";

/** Long enough for any browser to have begun the download. */
const KEEP_URL_MS = 60_000;
const START_BYTES = 1024;

/**
 * Null if the file cannot be read, as with a folder.
 * @type {(file: Blob) => Promise<Uint8Array | null>}
 */
const bytesOf = (file) =>
  file.arrayBuffer().then(
    (buffer) => new Uint8Array(buffer),
    () => null,
  );

/**
 * Binds a hidden file field. A button opens it by clicking what this returns.
 * @type {(id: string, take: (files: File[]) => void) => HTMLElement}
 */
export function filePicker(id, take) {
  const picker = find(id, HTMLInputElement);
  picker.addEventListener("change", () => {
    if (picker.files?.length) take(Array.from(picker.files));
    // The same file may be chosen again, after it has been mended.
    picker.value = "";
  });
  return picker;
}

/** @type {(files: File[]) => Promise<Source>} */
export async function sourceOfFiles(files) {
  const size = files.reduce((sum, file) => sum + file.size, 0);
  // The start of a file that is too large may show what it is.
  const starts = files.filter((file) => isTooLarge(file.size)).map((file) => file.slice(0, START_BYTES));
  const contents = await Promise.all((isTooLarge(size) ? starts : files).map(bytesOf));
  return { contents, size, overrides: {} };
}

/**
 * Empty if the file cannot be read. Unlike `Blob.text`, a `FileReader` follows a byte-order mark.
 * @type {(file: Blob) => Promise<string>}
 */
export const textOf = (file) =>
  new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(String(reader.result ?? ""));
    reader.readAsText(file);
  });

/**
 * A backup is a JSON object. Of the records, only move text can start with a brace, and then a comment follows.
 * @type {(file: Blob) => Promise<boolean>}
 */
export const isBackup = async (file) => /^\s*\{\s*"\w+"\s*:/.test(await textOf(file.slice(0, 256)));

/** @type {(name: string, type: string, content: string | Blob) => void} */
export function download(name, type, content) {
  const href = URL.createObjectURL(new Blob([content], { type }));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_URL_MS);
}

/**
 * One of the core's diagrams as an element, with the text that goes under it.
 * @type {(svg: string, ...caption: (Node | string)[]) => HTMLElement}
 */
export const figure = (svg, ...caption) =>
  html(
    "figure",
    {},
    new DOMParser().parseFromString(svg, "image/svg+xml").documentElement,
    html("figcaption", {}, ...caption),
  );

/**
 * Prints these elements in place of the page. views/printing.js takes them away again.
 * @param {HTMLElement[]} sheets
 */
export function printSheets(sheets) {
  byId("printout").replaceChildren(html("div", { class: "sheets" }, ...sheets));
  print();
}
