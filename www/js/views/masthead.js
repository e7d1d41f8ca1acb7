/** The menu at the top: the rules, the dice, and the language with every fixed label. */

/** @import { Language } from "../logic/language.js" */
/** @import { Texts } from "../texts/en.js" */
/** @import { View } from "./actions.js" */
import { TEXTS } from "../texts/languages.js";
import { byId, find, html, onChange, onClicks, setAttributes, setText, show } from "./dom.js";

/** @type {(texts: Texts) => Language} */
const otherLanguage = (texts) => (texts.language === "en" ? "fi" : "en");

/** @param {Texts} texts */
function translate(texts) {
  /** @type {Record<string, string>} */
  const labels = texts.labels;
  document.documentElement.lang = texts.language;
  document.title = texts.labels.title;
  for (const element of document.querySelectorAll("[data-text]")) {
    element.textContent = labels[element.getAttribute("data-text") ?? ""] ?? "";
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    const label = labels[element.getAttribute("data-label") ?? ""] ?? "";
    setAttributes(element, { "aria-label": label, title: label });
  }
  byId("rules").replaceChildren(...texts.rules.map((rule) => html("li", {}, rule)));
  setText("language", TEXTS[otherLanguage(texts)].languageName);
  byId("language").lang = otherLanguage(texts);
}

/** @type {View} */
export function mastheadView(actions) {
  const rules = find("rules-dialog", HTMLDialogElement);
  /** @type {Language} */
  let offered;
  onClicks({
    "show-rules"() {
      rules.showModal();
      // Reading starts from the top, and not from the button at the end.
      byId("rules-title").focus();
    },
    "close-rules": () => rules.close(),
    "show-dice": actions.showDice,
    language: () => actions.setLanguage(offered),
  });
  show("menu", true);

  const draw = onChange(translate);
  return (_, texts) => {
    offered = otherLanguage(texts);
    draw(texts);
  };
}
