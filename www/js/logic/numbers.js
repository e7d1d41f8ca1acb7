/** Whole numbers, as people type them. */

const DIGIT = /\p{Nd}/u;

/** Such as `12 000`, `12,000` or `12.000`. Nobody gives a count to three decimals, so none is a fraction. */
const GROUPED = /^[1-9]\d{0,2}([ ,.'’٬])\d{3}(?:\1\d{3})*$/;
/** Such as `12`, `12,0` or `1e6`. */
const PLAIN = /^\d+(?:[.,]00?|e\d+)?$/i;

/**
 * Unicode keeps each script's digits in runs from 0 to 9.
 * @param {string} digit
 */
function asciiDigit(digit) {
  const code = digit.codePointAt(0) ?? 0;
  let place = 0;
  while (DIGIT.test(String.fromCodePoint(code - place - 1))) place++;
  return String(place % 10);
}

/** @type {(typed: string) => number | null} */
export function readWholeNumber(typed) {
  const text = typed
    .normalize("NFKC")
    .trim()
    .replace(/\p{Nd}/gu, asciiDigit);
  if (GROUPED.test(text)) return Number(text.replace(/\D/g, ""));
  return PLAIN.test(text) ? Number(text.replace(",", ".")) : null;
}
