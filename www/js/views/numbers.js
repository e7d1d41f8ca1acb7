/** Forms of whole numbers. A wrong one is explained in the page's language, not the browser's. */

/** @import { Texts } from "../texts/en.js" */
import { byId, find, onChange, onSubmit, setAttributes, setText } from "./dom.js";

/**
 * Gives a field's number, from 1 up, or else null after saying what is wrong.
 * @callback ReadNumber
 * @param {string} id
 * @param {number} [max] For a field whose limit depends on the others.
 * @returns {number | null}
 */

/**
 * Binds `#NAME-form`, whose messages go in `#NAME-fault`, and returns how to give it its language.
 * @param {string} name
 * @param {(read: ReadNumber) => void} submit
 */
export function numberForm(name, submit) {
  /** @type {Texts} */
  let texts;

  /** @type {ReadNumber} */
  function read(id, max) {
    const input = find(id, HTMLInputElement);
    if (max) input.max = String(max);
    if (input.validity.valid) return input.valueAsNumber;
    setText(`${name}-fault`, texts.outOfRange(input.labels?.[0]?.textContent ?? "", Number(input.max)));
    setAttributes(input, { "aria-invalid": true }).focus();
    return null;
  }

  function clearFault() {
    setText(`${name}-fault`, "");
    byId(`${name}-form`).querySelector("[aria-invalid]")?.removeAttribute("aria-invalid");
  }

  onSubmit(`${name}-form`, () => {
    clearFault();
    submit(read);
  });
  return onChange((/** @type {Texts} */ newTexts) => {
    texts = newTexts;
    clearFault();
  });
}
