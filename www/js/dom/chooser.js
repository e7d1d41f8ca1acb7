/** @import { Texts } from "../texts/en.js" */
import { onChange } from "./elements.js";
import { find } from "./ids.js";

/**
 * Binds a `<select>`, and returns how to draw it.
 * @template T
 * @param {string} id
 * @param {object} list
 * @param {(choice: T) => string} [list.value]
 * @param {(choice: T, texts: Texts) => string} list.label
 * @param {(choice: T) => void} list.choose
 * @returns {(choices: readonly T[], chosen: T, texts: Texts) => void}
 */
export function chooser(id, { value = String, label, choose }) {
  const select = find(id, HTMLSelectElement);
  /** @type {readonly T[]} */
  let offered = [];
  select.addEventListener("change", () => {
    const choice = offered[select.selectedIndex];
    if (choice) choose(choice);
  });
  const drawOptions = onChange((/** @type {readonly T[]} */ choices, /** @type {Texts} */ texts) => {
    offered = choices;
    select.replaceChildren(...choices.map((choice) => new Option(label(choice, texts), value(choice))));
  });
  return (choices, chosen, texts) => {
    drawOptions(choices, texts);
    if (select.value !== value(chosen)) select.value = value(chosen);
  };
}
