/** Says what just happened. It takes the place of the page's title, so it moves nothing and covers no control. */

/** @import { CreateView } from "../dom/view.js" */
/** @import { Notice } from "../logic/state.js" */
/** @import { Texts } from "../texts/en.js" */
import { html, onChange } from "../dom/elements.js";
import { byId, find, onClicks, show } from "../dom/ids.js";
import { dismissNotices } from "../logic/state.js";
import { noteSent } from "../modes/friend/link/actions.js";
import { noticesText } from "../texts/phrases.js";

/** A notice stays for long enough to be found, and then read slowly. */
const STAY_MS = { least: 4000, perCharacter: 50 };

/** @type {(value: string, label: string) => void} */
function offerToCopy(value, label) {
  byId("notice-text").append(html("input", { id: "link", readonly: "", value, "aria-label": label }));
  byId("link").focus();
  find("link", HTMLInputElement).select();
}

/** @type {CreateView} */
export function noticeView({ bind }) {
  const element = byId("notice");
  const dismiss = bind(dismissNotices);
  const sent = bind(noteSent, { keepNotices: true });
  let fading = 0;
  onClicks({ dismiss });
  // A link that had to be copied by hand has left the page only now.
  element.addEventListener("copy", () => element.querySelector("input") && sent());

  /**
   * It waits for a player who is using it, or is in another tab.
   * @param {number} ms
   */
  function fadeAfter(ms) {
    const isInUse = () => document.hidden || element.contains(document.activeElement);
    fading = window.setTimeout(() => (isInUse() ? fadeAfter(ms) : dismiss()), ms);
  }

  const draw = onChange((/** @type {Notice[]} */ notices, /** @type {Texts} */ texts) => {
    const text = noticesText(notices, texts);
    clearTimeout(fading);
    show("notice", notices.length > 0);
    byId("notice-text").replaceChildren(text);
    if (notices.length === 0) return;

    const byHand = notices.find((notice) => notice.kind === "copyByHand");
    if (byHand) offerToCopy(byHand.text, text);
    else fadeAfter(STAY_MS.least + text.length * STAY_MS.perCharacter);
  });

  return ({ notices }, texts) => draw(notices, texts);
}
