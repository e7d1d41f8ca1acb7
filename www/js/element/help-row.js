/** The buttons `Hint` and `Solution` of a puzzle. */

/** @import { Attempt } from "../logic/mode.js" */
/** @import { Texts } from "../texts/en.js" */
/** @import { Exercise } from "./exercise.js" */
import { html, setAttributes } from "../dom/elements.js";
import { askHint, askSolution, canHelp } from "../modes/puzzle/attempt.js";

const HELP = /** @type {const} */ ([
  ["hint", askHint],
  ["solution", askSolution],
]);

/**
 * @param {HTMLElement} row
 * @param {(ask: (attempt: Attempt) => Attempt) => void} help
 * @returns {(exercise: Exercise, texts: Texts) => void}
 */
export function createHelpRow(row, help) {
  const buttons = HELP.map(([label, ask]) => {
    const button = row.appendChild(html("button", { type: "button", "data-help": label }));
    button.addEventListener("click", () => help(ask));
    return { label, button };
  });

  return ({ solving, readonly }, texts) => {
    row.hidden = !solving || readonly;
    for (const { label, button } of buttons) {
      button.textContent = texts.labels[label];
      setAttributes(button, { "aria-disabled": !solving || !canHelp(solving.attempt) });
    }
  };
}
