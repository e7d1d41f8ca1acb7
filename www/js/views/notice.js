/** A passing message at the foot of the window. */

/** @import { Notice } from "../logic/state.js" */
/** @import { Texts } from "../texts/en.js" */
/** @import { View } from "./actions.js" */
import { noticeText } from "../texts/commentary.js";
import { byId, find, html, onChange, onClicks, show } from "./dom.js";

/** @type {View} */
export function noticeView(actions) {
  onClicks({ "copy-link": actions.copyLink, dismiss: actions.dismissNotice });

  const draw = onChange((/** @type {Notice | null} */ notice, /** @type {Texts} */ texts) => {
    const text = notice ? noticeText(notice, texts) : "";
    show("notice", notice !== null);
    byId("notice-text").replaceChildren(text);
    if (notice?.kind !== "copyByHand") return;
    byId("notice-text").append(
      html("input", { id: "link", readonly: "", value: notice.url, "aria-label": text }),
    );
    byId("link").focus();
    find("link", HTMLInputElement).select();
  });
  return (state, texts) => draw(state.notice, texts);
}
