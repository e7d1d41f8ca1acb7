/** @typedef {"empty" | "digit" | "special" | "tooLong"} NameFault */

const MAX_CHARACTERS = 30;
/** One character can chain letters without end (Hangul jamo do), so the raw length has a limit too. */
const MAX_CODE_UNITS = 600;

const NAME = /^\p{L}[\p{L}\p{M}]*(?:[ \u2010\u2011'’-]\p{L}[\p{L}\p{M}]*)*$/u;
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/u;
const TOO_MANY_ACCENTS = /\p{M}{5}/u;

/** @param {string} name */
function isTooLong(name) {
  return (
    name.length > MAX_CODE_UNITS ||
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
  if (isTooLong(name)) return { fault: "tooLong" };
  if (INVISIBLE.test(name) || !NAME.test(name)) return { fault: "special" };
  return { name };
}
