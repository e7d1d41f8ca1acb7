/** The button that prints a worksheet. While the answers are being found, it counts them, and a press stops that. */

/** @import { Controls } from "../../dom/view.js" */
/** @import { Task } from "../../logic/mode.js" */
/** @import { Worksheet } from "./worksheet.js" */
import { html } from "../../dom/elements.js";
import { printWorksheet } from "./worksheet.js";

/**
 * Drawn with no tasks, the button is hidden and its work is stopped.
 * @param {Controls["ask"]} ask
 * @returns {{ element: HTMLElement, draw: (tasks: Task[] | null, worksheet: Worksheet) => void }}
 */
export function createPrintButton(ask) {
  const element = html("button", { type: "button", class: "print-worksheet" });
  /** @type {AbortController | null} */
  let work = null;

  return {
    element,
    draw(tasks, worksheet) {
      const words = worksheet.texts.diagrams;
      element.hidden = !tasks;
      if (!work) element.textContent = words.worksheet;
      if (!tasks) return work?.abort();
      element.onclick = async ({ detail: clicks }) => {
        // The second half of a double click must not stop what the first has started.
        if (work) return clicks > 1 || work.abort();
        work = new AbortController();
        const { signal } = work;
        /** @param {number} done */
        const progress = (done) => element.replaceChildren(words.solving(done, tasks.length));
        await printWorksheet(tasks, worksheet, ask, { signal, progress }).catch(
          (error) => signal.aborted || console.error(error),
        );
        work = null;
        element.textContent = words.worksheet;
      };
    },
  };
}
