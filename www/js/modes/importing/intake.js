/** The ways in which a record reaches the page: typed, chosen, pasted or dropped. */

/** @import { CreateView } from "../../dom/view.js" */
/** @import { Source } from "../../logic/collection.js" */
import { filePicker, isBackup, sourceOfFiles } from "../../dom/files.js";
import { find, onClicks, onSubmit } from "../../dom/ids.js";
import { isTextField } from "../../dom/typing.js";
import { sourceOfText } from "../../logic/collection.js";
import { importFiles } from "../games/files.js";
import { takeCollection } from "./actions.js";

/** A field that holds more characters than this is slow to lay out. */
const LONGEST_TO_EDIT = 100_000;

/**
 * A file may be dropped on any view, so unlike the dialog this does not wait for the engine.
 * @type {CreateView}
 */
export function intakeView(controls) {
  /** A text that is pasted or dropped is meant as a game only on the analysis board. A file always is. */
  let takesText = false;
  /** @param {Source} source */
  const take = (source) => controls.readSource(source, takeCollection);
  const field = find("record-text", HTMLTextAreaElement);
  const picker = filePicker("record-file", takeFiles);

  /** @param {File[]} files */
  async function takeFiles(files) {
    if ((await Promise.all(files.map(isBackup))).includes(true)) importFiles(files, controls);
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
    else if (text && takesText && !isTextField(event.target)) takeText(text);
    else return;
    event.preventDefault();
  }

  onSubmit("record-form", () => take(sourceOfText(field.value)));
  onClicks({ "choose-file": () => picker.click() });
  document.addEventListener("paste", (event) => takesText && receive(event, event.clipboardData));
  document.addEventListener("drop", (event) => receive(event, event.dataTransfer));
  // Left alone, the browser would leave the game for the file.
  document.addEventListener("dragover", (event) => {
    if (takesText || event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });

  return ({ mode }) => {
    takesText = mode.kind === "analysis" || mode.kind === "importing";
  };
}
