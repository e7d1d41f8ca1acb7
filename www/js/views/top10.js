/** The top 10. The one list moves to where it is needed, so the name dialog never covers or dims it. */

/** @import { CreateView } from "../dom/view.js" */
/** @import { Mode } from "../logic/mode.js" */
/** @import { Settings } from "../logic/settings.js" */
/** @import { Entry } from "../logic/top10.js" */
/** @import { Texts } from "../texts/en.js" */
import { gameAt } from "../core/game.js";
import { html, onChange } from "../dom/elements.js";
import { byId, find, setText, show } from "../dom/ids.js";
import { pointsFigure } from "../dom/points.js";
import { viewOf } from "../logic/mode.js";
import { listKey } from "../logic/settings.js";
import { PLACES } from "../logic/top10.js";
import { keepTop10 } from "../modes/closing/actions.js";
import { boardName, opponentName, termNames } from "../texts/phrases.js";

/** @type {(entry: Entry | undefined, texts: Texts) => HTMLElement} */
function place(entry, texts) {
  if (!entry) return html("li", { "aria-label": texts.vacant });
  const { name, points, rounds } = entry;
  const score = html("b", { title: texts.points(points) }, ...pointsFigure(points));
  return html("li", {}, html("bdi", {}, name), " ", html("small", {}, texts.rounds(rounds)), " ", score);
}

/** @type {(settings: Settings, entries: Entry[] | undefined, texts: Texts) => void} */
function drawList(settings, entries, texts) {
  const { board, opponent } = settings;
  show("list", opponent.kind === "computer");
  setText(
    "list-label",
    [boardName(gameAt(board), texts), ...termNames(settings, texts), opponentName(opponent, texts)].join(
      " · ",
    ),
  );
  byId("top10").replaceChildren(
    ...Array.from({ length: PLACES }, (_, index) => place(entries?.[index], texts)),
  );
}

/** @param {Mode} mode */
function homeOfList(mode) {
  if (mode.kind === "closing") return "list-in-dialog";
  return viewOf(mode).kind === "report" ? "list-in-report" : "list-in-game";
}

/** @type {CreateView} */
export function top10View({ bind }) {
  const list = byId("list");
  const draw = onChange(drawList);
  const keep = bind(keepTop10);
  const switches = ["keep-top10", "keep-top10-in-dialog"].map((id) => find(id, HTMLInputElement));
  for (const box of switches) box.addEventListener("change", () => keep(box.checked));

  return (state, texts) => {
    const { mode, lists } = state;
    const view = viewOf(mode);
    const { settings } = view.kind === "report" ? view : state;
    const home = byId(homeOfList(mode));
    if (list.parentElement !== home) home.append(list);
    list.toggleAttribute("data-refused", mode.kind === "closing" && mode.fault !== null);
    for (const box of switches) box.checked = state.keepsTop10;
    // With nothing listed there is nothing to choose about, until the dialog asks.
    show("keeping-top10", mode.kind !== "closing" && (state.keepsTop10 || Object.keys(lists).length > 0));
    draw(settings, lists[listKey(settings)], texts);
  };
}
