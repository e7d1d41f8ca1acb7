export const LANGUAGES = /** @type {const} */ (["en", "fi"]);

/** @typedef {typeof LANGUAGES[number]} Language */

/**
 * The first of the browser's preferences that the page speaks, or else English.
 * @param {readonly string[]} preferences Tags such as `fi-FI`.
 * @returns {Language}
 */
export function pickLanguage(preferences) {
  const primary = preferences.map((tag) => tag.toLowerCase().split("-")[0]);
  return primary.flatMap((tag) => LANGUAGES.filter((known) => known === tag))[0] ?? "en";
}
