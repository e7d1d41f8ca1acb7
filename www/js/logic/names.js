/** @typedef {"empty" | "digit" | "special" | "tooLong"} NameFault */

const MAX_CHARACTERS = 30;
/** One character can chain letters without end (Hangul jamo do), so the raw length has a limit too. */
export const MAX_NAME_CODE_UNITS = 600;

const NAME = /^\p{L}[\p{L}\p{M}]*(?:[ \u2010\u2011'’-]\p{L}[\p{L}\p{M}]*)*$/u;
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/u;
const TOO_MANY_ACCENTS = /\p{M}{5}/u;

/** Persian, Sinhala and other scripts spell with a zero-width joiner or non-joiner inside a word. */
const JOINER = /(?<=[\p{L}\p{M}])[\u200c\u200d](?=[\p{L}\p{M}])/gu;
/** The middle dots of Catalan, Japanese and Chinese, and the other signs that scripts put inside a name. */
const INNER_SIGN = /[\u00b7\u2027\u30fb\uff65\u30a0\u05be\u05f3\u0f0b‘]/gu;

/**
 * Simplifies a name for checking. Joiners are dropped, and the inner signs become hyphens, since they are allowed in
 * the same places.
 * @param {string} name
 */
const plainSpelling = (name) => name.replace(JOINER, "").replace(INNER_SIGN, "-");

/** @param {string} name */
function isTooLong(name) {
  return (
    name.length > MAX_NAME_CODE_UNITS ||
    TOO_MANY_ACCENTS.test(name.normalize("NFD")) ||
    [...new Intl.Segmenter().segment(name)].length > MAX_CHARACTERS
  );
}

/**
 * Gives the name as it is listed, or why it is refused.
 * @param {string} typed
 * @returns {{ name: string } | { fault: NameFault }}
 */
export function checkName(typed) {
  const name = typed
    .normalize("NFC")
    .split(/\p{White_Space}+/u)
    .filter(Boolean)
    .join(" ");
  if (name === "") return { fault: "empty" };
  if (/\p{N}/u.test(name)) return { fault: "digit" };
  const plain = plainSpelling(name);
  if (isTooLong(plain)) return { fault: "tooLong" };
  if (INVISIBLE.test(plain) || !NAME.test(plain)) return { fault: "special" };
  return { name };
}
