/** The ways in which a record reaches the page: typed, chosen, pasted or dropped. */

/** @import { Source } from "../../logic/collection.js" */
import { filePicker, isBackup, sourceOfFiles } from "../../dom/files.js";
import { find, onClicks, onSubmit } from "../../dom/ids.js";
import { isTextField } from "../../dom/typing.js";
import { sourceOfText } from "../../logic/collection.js";

/** A field that holds more characters than this is slow to lay out. */
const LONGEST_TO_EDIT = 100_000;

/**
 * @param {(source: Source) => void} take
 * @param {(files: File[]) => void} takeBackups
 * @param {() => boolean} takesText Whether a text that is pasted or dropped is meant as a game. A file always is.
 */
export function onRecord(take, takeBackups, takesText) {
  const field = find("record-text", HTMLTextAreaElement);
  const picker = filePicker("record-file", takeFiles);

  /** @param {File[]} files */
  async function takeFiles(files) {
    if ((await Promise.all(files.map(isBackup))).includes(true)) takeBackups(files);
    else take(await sourceOfFiles(files));
  }

  /** @param {string} text It goes into the field too, where a fault in it can be mended. */
  function takeText(text) {
    field.value = text.length <= LONGEST_TO_EDIT ? text : "";
    take(sourceOfText(text));
  }

  /** @type {(event: Event, data: DataTransfer | null) => void} */
  function receive(event, data) {
    const text = data?.getData("text/plain");
    // Text that is copied from a word processor comes with a picture of itself.
    if (text && isTextField(event.target) && event.type === "paste" && event.target !== field) return;
    if (data?.files.length) takeFiles(Array.from(data.files));
    else if (text && takesText() && !isTextField(event.target)) takeText(text);
    else return;
    event.preventDefault();
  }

  onSubmit("record-form", () => take(sourceOfText(field.value)));
  onClicks({ "choose-file": () => picker.click() });
  document.addEventListener("paste", (event) => takesText() && receive(event, event.clipboardData));
  document.addEventListener("drop", (event) => receive(event, event.dataTransfer));
  // Left alone, the browser would leave the game for the file.
  document.addEventListener("dragover", (event) => {
    if (takesText() || event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
}
