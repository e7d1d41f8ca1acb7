/** The menus, the tab's title, and every fixed label. */

/** @import { CreateView } from "../dom/view.js" */
/** @import { Language } from "../logic/language.js" */
/** @import { Texts } from "../texts/en.js" */
import { openSection, SECTIONS, sectionOf } from "../actions/menu.js";
import { setLanguage } from "../actions/settings.js";
import { onChange, setAttributes } from "../dom/elements.js";
import { byId, onClicks, setText, show } from "../dom/ids.js";
import { openDice } from "../modes/dice/actions.js";
import { isAwaited } from "../modes/friend/live/logic.js";
import { TEXTS } from "../texts/languages.js";

/** @type {(texts: Texts) => Language} */
const otherLanguage = (texts) => (texts.language === "en" ? "fi" : "en");

/** @param {Texts} texts */
function translate(texts) {
  /** @type {Record<string, string>} */
  const labels = texts.labels;
  document.documentElement.lang = texts.language;
  for (const element of document.querySelectorAll("[data-text]")) {
    element.textContent = labels[element.getAttribute("data-text") ?? ""] ?? "";
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    const label = labels[element.getAttribute("data-label") ?? ""] ?? "";
    setAttributes(element, { "aria-label": label, title: label });
  }
  setText("language", TEXTS[otherLanguage(texts)].languageName);
  byId("language").lang = otherLanguage(texts);
}

/** @type {CreateView} */
export function mastheadView({ bind }) {
  // A notice stays, since it may be what the player wants to read in the other language.
  const choose = bind(setLanguage, { keepNotices: true });
  /** @type {Language} */
  let offered;
  // A view that is loaded on demand cannot bind the button that opens it.
  onClicks({ language: () => choose(offered), "show-dice": bind(openDice) });
  const [sections, open] = [
    /** @type {(keyof typeof SECTIONS)[]} */ (Object.keys(SECTIONS)),
    bind(openSection),
  ];
  for (const name of sections) onClicks({ [`show-${name}`]: () => open(name) });
  for (const id of ["menu", "footer"]) show(id, true);

  const draw = onChange(translate);
  return (state, texts) => {
    const { mode } = state;
    const title = isAwaited(state) ? `${texts.status.yours} · ${texts.labels.title}` : texts.labels.title;
    if (document.title !== title) document.title = title;
    for (const name of sections)
      setAttributes(byId(`show-${name}`), { "aria-current": name === sectionOf(mode) ? "page" : null });
    offered = otherLanguage(texts);
    draw(texts);
  };
}
