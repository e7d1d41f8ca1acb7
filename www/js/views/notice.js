/** Says what just happened. It has places of its own in the layout, so that it covers no control. */

/** @import { CreateView } from "../dom/view.js" */
/** @import { Notice } from "../logic/state.js" */
/** @import { Texts } from "../texts/en.js" */
import { html, onChange } from "../dom/elements.js";
import { byId, find, onClicks, show } from "../dom/ids.js";
import { bringBack } from "../logic/set-aside.js";
import { dismissNotices } from "../logic/state.js";
import { noticesText } from "../texts/phrases.js";

/** A notice stays for long enough to be found, and then read slowly. An offer takes some thought too. */
const STAY_MS = { least: 4000, perCharacter: 50, offer: 5000 };

/** @param {Notice[]} notices */
const hasOffer = (notices) => notices.some(({ kind }) => kind === "setAside");

/**
 * How far the window would have to scroll to show an element.
 * @param {Element} element
 */
function distanceFromView(element) {
  const { top, bottom } = element.getBoundingClientRect();
  return Math.max(-top, bottom - innerHeight, 0);
}

/**
 * Whether scrolling to a place would take a control out of the window.
 * @type {(place: Element, control: Element) => boolean}
 */
function wouldHide(place, control) {
  const [one, other] = [place.getBoundingClientRect(), control.getBoundingClientRect()];
  const span = Math.max(one.bottom, other.bottom) - Math.min(one.top, other.top);
  return distanceFromView(control) < 1 && span > innerHeight;
}

/**
 * The place that takes the least scrolling, of those that leave in sight the control that was just used.
 * Among equals, the one nearest to that control.
 * @type {() => Element | undefined}
 */
function bestPlace() {
  const focused = document.activeElement ?? document.body;
  /** @param {Element} place */
  const distanceFromFocus = (place) =>
    place.parentElement?.contains(focused)
      ? Math.abs(place.getBoundingClientRect().top - focused.getBoundingClientRect().top)
      : Number.MAX_SAFE_INTEGER;
  const places = [...document.querySelectorAll(".notice-place")].filter(
    (place) => !place.closest("[hidden]"),
  );
  return places
    .sort(
      (a, b) =>
        Number(wouldHide(a, focused)) - Number(wouldHide(b, focused)) ||
        distanceFromView(a) - distanceFromView(b) ||
        distanceFromFocus(a) - distanceFromFocus(b),
    )
    .at(0);
}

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
  let fading = 0;
  onClicks({ dismiss, "bring-back": bind(bringBack), "bring-back-later": bind(bringBack) });

  /**
   * It waits for a player who is using it, or is in another tab.
   * @param {number} ms
   */
  function fadeAfter(ms) {
    const isInUse = () => document.hidden || element.contains(document.activeElement);
    fading = setTimeout(() => (isInUse() ? fadeAfter(ms) : dismiss()), ms);
  }

  const draw = onChange((/** @type {Notice[]} */ notices, /** @type {Texts} */ texts) => {
    const text = noticesText(notices, texts);
    const isOffer = hasOffer(notices);
    clearTimeout(fading);
    show("notice", false);
    show("bring-back", isOffer);
    byId("notice-text").replaceChildren(text);
    if (notices.length === 0) return;

    bestPlace()?.append(element);
    show("notice", true);
    const byHand = notices.find((notice) => notice.kind === "copyByHand");
    if (byHand) offerToCopy(byHand.text, text);
    else fadeAfter(STAY_MS.least + text.length * STAY_MS.perCharacter + (isOffer ? STAY_MS.offer : 0));
    element.scrollIntoView({ block: "nearest" });
  });

  return ({ notices, setAside }, texts) => {
    show("bring-back-later", setAside !== null && !hasOffer(notices));
    draw(notices, texts);
  };
}
