/** The ways in which a record reaches the page: typed, chosen, pasted or dropped. */

/** @import { Source } from "../../logic/collection.js" */
import { MAX_RECORD_BYTES } from "../../core/records.js";
import { textOf } from "../../dom/files.js";
import { byId, find, onClicks, onSubmit } from "../../dom/ids.js";

/** A field that holds more is slow to lay out. */
const LONGEST_TO_EDIT = 100_000;

/** @type {(source: Omit<Source, "text"> & { file: Blob }) => Promise<Source>} */
export async function readFile(source) {
  const { file, encoding = "utf-8" } = source;
  return { ...source, text: file.size > MAX_RECORD_BYTES ? null : await textOf(file, encoding) };
}

/**
 * @param {(source: Source) => void} take
 * @param {() => boolean} takesText Whether a text that is pasted or dropped is meant as a game. A file always is.
 */
export function onRecord(take, takesText) {
  const field = find("record-text", HTMLTextAreaElement);
  const picker = find("record-file", HTMLInputElement);

  /** @param {Blob} file */
  const takeFile = async (file) => take(await readFile({ file }));

  /** @param {string} text It goes into the field too, where a fault in it can be mended. */
  function takeText(text) {
    field.value = text.length <= LONGEST_TO_EDIT ? text : "";
    take({ text });
  }

  /** @type {(event: Event, data: DataTransfer | null) => void} */
  function receive(event, data) {
    const file = data?.files[0];
    const text = data?.getData("text/plain");
    const isForField = event.target === field || event.target === byId("record-search");
    if (file) takeFile(file);
    else if (text && takesText() && !isForField) takeText(text);
    else return;
    event.preventDefault();
  }

  onSubmit("record-form", () => take({ text: field.value }));
  onClicks({ "choose-file": () => picker.click() });
  picker.addEventListener("change", () => {
    const file = picker.files?.[0];
    // The same file may be chosen again, after it has been mended.
    picker.value = "";
    if (file) takeFile(file);
  });
  document.addEventListener("paste", (event) => takesText() && receive(event, event.clipboardData));
  document.addEventListener("drop", (event) => receive(event, event.dataTransfer));
  // Left alone, the browser would leave the game for the file.
  document.addEventListener("dragover", (event) => {
    if (takesText() || event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
}
