/** @import { Mark } from "../core/bindings.js" */
/** @import { Language } from "../logic/language.js" */
/** @import { Texts } from "./en.js" */
/** @import { Side } from "./sides.js" */
import { en } from "./en.js";
import { fi } from "./fi.js";

/** @type {Record<Language, Texts>} */
export const TEXTS = { en, fi };

/** @type {(texts: Texts, X: Side, O: Side) => Texts} */
const named = (texts, X, O) => ({ ...texts, sides: { X, O } });

/** @param {Texts} texts */
const withColours = (texts) => {
  const { black, white } = texts.colours;
  return { X: named(texts, black, white), O: named(texts, white, black) };
};

const STONE_TEXTS = { en: withColours(en), fi: withColours(fi) };

/**
 * The texts for a board on which one mark is drawn as black stones, or with null for one that has X and O.
 * @type {(language: Language, black: Mark | null) => Texts}
 */
export const textsFor = (language, black) => (black ? STONE_TEXTS[language][black] : TEXTS[language]);
