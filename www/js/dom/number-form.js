/** Forms of whole numbers. The page reads them itself, since a browser's number field drops what it dislikes. */

/** @import { Texts } from "../texts/en.js" */
import { readWholeNumber } from "../logic/numbers.js";
import { onChange, setAttributes } from "./elements.js";
import { byId, find, onSubmit } from "./ids.js";

/**
 * Gives a field's number, from `min`, which is 1 by default, to `max`, or else null after saying what is wrong.
 * @typedef {(id: string, max: number, min?: number) => number | null} ReadNumber
 */

/**
 * A field's number, or null if it is out of range.
 * @type {ReadNumber}
 */
export function numberIn(id, max, min = 1) {
  const number = readWholeNumber(find(id, HTMLInputElement).value);
  return number !== null && number >= min && number <= max ? number : null;
}

/**
 * Binds `#NAME-form`, whose messages go in the `.fault` beside the field.
 * @param {string} name
 * @param {(read: ReadNumber) => void} submit
 */
export function numberForm(name, submit) {
  const form = byId(`${name}-form`);
  /** @type {Texts} */
  let texts;

  /** @type {ReadNumber} */
  function read(id, max, min = 1) {
    const number = numberIn(id, max, min);
    if (number !== null) return number;
    const input = find(id, HTMLInputElement);
    const group = input.closest(".numbers");
    group
      ?.querySelector(".fault")
      ?.replaceChildren(texts.outOfRange(input.labels?.[0]?.textContent ?? "", min, max));
    setAttributes(input, { "aria-invalid": true }).focus();
    group?.scrollIntoView({ block: "nearest" });
    return null;
  }

  function clearFault() {
    for (const fault of form.querySelectorAll(".fault")) fault.replaceChildren();
    form.querySelector("[aria-invalid]")?.removeAttribute("aria-invalid");
  }

  onSubmit(form.id, () => {
    clearFault();
    submit(read);
  });
  const translate = onChange((/** @type {Texts} */ newTexts) => {
    texts = newTexts;
    clearFault();
  });
  return { translate, clearFault };
}
