/**
 * A whole number for a sentence, with a minus sign in place of the hyphen.
 * @type {(count: number) => string}
 */
export const withMinusSign = (count) => String(count).replace("-", "−");
