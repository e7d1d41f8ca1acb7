/** @import { Language } from "../logic/language.js" */
/** @import { Texts } from "./en.js" */
import { en } from "./en.js";
import { fi } from "./fi.js";

/** @type {Record<Language, Texts>} */
export const TEXTS = { en, fi };
