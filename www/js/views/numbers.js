/** @import { Texts } from "../texts/en.js" */
import { find, setAttributes, setText } from "./dom.js";

/**
 * Reads a whole number from 1 up. If the field holds anything else, it says why in the page's language.
 * @param {string} id
 * @param {string} faultId Where to say it.
 * @param {Texts} texts
 * @param {number} [max] For a field whose limit depends on the others.
 * @returns {number | null}
 */
export function readNumber(id, faultId, texts, max) {
  const input = find(id, HTMLInputElement);
  if (max) input.max = String(max);
  const { valid } = input.validity;
  const label = input.labels?.[0]?.textContent ?? "";
  setText(faultId, valid ? "" : texts.outOfRange(label, Number(input.max)));
  setAttributes(input, { "aria-invalid": !valid });
  if (!valid) input.focus();
  return valid ? input.valueAsNumber : null;
}
