/** The words of a batch are apart from the page's other texts, so that they are fetched with its view. */

/** @import { Texts } from "./en.js" */
import { batchEn } from "./batch-en.js";
import { batchFi } from "./batch-fi.js";

/** @type {(texts: Texts) => typeof batchEn} */
export const batchTexts = ({ language }) => ({ en: batchEn, fi: batchFi })[language];
