/** The top 10. The one list moves to where it is needed, so the name dialog never covers or dims it. */

/** @import { Entry } from "../logic/top10.js" */
/** @import { Texts } from "../texts/en.js" */
/** @import { View } from "./actions.js" */
import { listKey } from "../logic/settings.js";
import { PLACES } from "../logic/top10.js";
import { boardName } from "../texts/commentary.js";
import { byId, html, onChange, setText, show } from "./dom.js";

/** @type {(entry: Entry | undefined, texts: Texts) => HTMLElement} */
function place(entry, texts) {
  if (!entry) return html("li", { "aria-label": texts.vacant });
  const { name, points, rounds } = entry;
  const score = html("b", { title: texts.points(points) }, String(points));
  return html("li", {}, html("bdi", {}, name), " ", html("small", {}, texts.rounds(rounds)), " ", score);
}

/** @type {View} */
export function top10View() {
  const list = byId("list");
  const drawPlaces = onChange((/** @type {Entry[] | undefined} */ entries, /** @type {Texts} */ texts) => {
    byId("top10").replaceChildren(
      ...Array.from({ length: PLACES }, (_, index) => place(entries?.[index], texts)),
    );
  });

  return ({ closing, view, settings, lists }, texts) => {
    const home = byId(closing ? "list-in-dialog" : view === "report" ? "list-in-report" : "list-in-game");
    if (list.parentElement !== home) home.append(list);
    show("list", settings.level !== "none");
    list.toggleAttribute("data-refused", Boolean(closing?.fault));
    setText("list-label", `${boardName(settings.board, texts)} · ${texts.opponents[settings.level]}`);
    drawPlaces(lists[listKey(settings)], texts);
  };
}
