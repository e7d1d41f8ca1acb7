/** The rows of `My games`, with their search. */

/** @import { GamesMode } from "../../logic/mode.js" */
/** @import { Progress } from "../../logic/progress.js" */
/** @import { SavedGame } from "../../logic/saved-game.js" */
/** @import { Texts } from "../../texts/en.js" */
/** @import { Due } from "./logic.js" */
/** @import { Description } from "./words.js" */
import { boardPicture } from "../../board/drawing.js";
import { gameAt, ifLegal } from "../../core/game.js";
import { html, onChange, setAttributes } from "../../dom/elements.js";
import { byId, find, onClicks, setText, show } from "../../dom/ids.js";
import { lastCell, winningLine } from "../../logic/game.js";
import { lookOf } from "../../logic/look.js";
import { dueIn, inListOrder, matcherOf } from "./logic.js";
import { describer } from "./words.js";

/** Each row has a picture, so a long list is drawn a part at a time. */
const PAGE = 30;

/** A picture of a large board shows this many rows and columns, around the last move. */
const PICTURE_SIDE = 7;

/** @type {(saved: SavedGame) => Element} */
function thumbnail(saved) {
  const game = ifLegal(() => gameAt(saved.position));
  if (!game) return html("span");
  const [{ rows, columns }, { flipped, black }] = [game, lookOf(saved, game)];
  const centre = lastCell(game) ?? Math.max(game.cells.findIndex(Boolean), 0);
  const row = Math.floor(centre / columns);
  /** @type {(place: number, length: number) => [number, number]} */
  const span = (place, length) => {
    const size = Math.min(length, PICTURE_SIDE);
    return [Math.min(Math.max(place - Math.floor(size / 2), 0), length - size) * 100, size * 100];
  };
  const [[x, width], [y, height]] = [
    span(centre % columns, columns),
    span(flipped ? rows - 1 - row : row, rows),
  ];
  const picture = boardPicture({ ...game, flipped, black }, winningLine(game), "");
  const viewBox = `${x} ${y} ${width} ${height}`;
  return setAttributes(picture, { viewBox, role: null, "aria-label": null, "aria-hidden": true });
}

/** @type {(game: SavedGame, due: Due | null, words: Description) => HTMLElement} */
function row(game, due, { title, standing, summary }) {
  const lines = [
    html("b", {}, title),
    " ",
    html("em", { "data-due": due }, standing),
    " ",
    html("small", {}, summary),
  ];
  return html(
    "li",
    { "data-game": game.key },
    html("button", { type: "button", class: "open-game" }, thumbnail(game), html("span", {}, ...lines)),
    html("button", { type: "button", class: "quiet delete-game" }),
  );
}

/**
 * A deleted game keeps its row, so nothing moves, and its button becomes `Undo`.
 * @type {(item: Element, isDeleted: boolean, texts: Texts) => void}
 */
function drawDeletion(item, isDeleted, { games, labels }) {
  const [open, button] = item.children;
  if (!open || !button) return;
  item.toggleAttribute("data-deleted", isDeleted);
  open.toggleAttribute("disabled", isDeleted);
  button.textContent = isDeleted ? labels.undo : games.remove;
  const title = open.querySelector("b")?.textContent ?? "";
  setAttributes(button, { "aria-label": (isDeleted ? games.undoRemoval : games.removeOne)(title) });
}

/**
 * @param {{ open: (game: SavedGame) => void, toggleDeleted: (game: SavedGame) => void }} handle
 * @returns {(list: GamesMode, progress: Progress, texts: Texts) => void}
 */
export function createGameRows(handle) {
  const [element, search] = [byId("game-list"), find("game-search", HTMLInputElement)];
  /** @type {[GamesMode, Progress, Texts]} */
  let shown;
  let count = PAGE;

  /** @type {(games: SavedGame[] | null, progress: Progress, texts: Texts, text: string, count: number) => void} */
  const drawRows = onChange((games, progress, texts, text, count) => {
    const [describe, matches] = [describer(texts), matcherOf(text)];
    const words = (/** @type {SavedGame} */ game) => describe(game, dueIn({ progress }, game));
    const found = (games ?? []).filter(
      (game) => text === "" || matches(Object.values(words(game)).join(" ")),
    );
    const listed = inListOrder({ progress }, found).slice(0, count);
    const focused = element.querySelector("li:focus-within")?.getAttribute("data-game");
    element.replaceChildren(...listed.map((game) => row(game, dueIn({ progress }, game), words(game))));
    const again = [...element.children].find(
      (item) => item.getAttribute("data-game") === focused,
    )?.firstElementChild;
    if (again instanceof HTMLElement) again.focus({ preventScroll: true });
    setAttributes(element, { "aria-busy": games === null });
    show("more-games", found.length > count);
    show("game-searching", Boolean(games?.length));
    setText("game-count", games ? texts.games.count(found.length, games.length) : "");
  });

  function draw() {
    const [{ games, deleted }, progress, texts] = shown;
    drawRows(games, progress, texts, search.value.trim(), count);
    const keys = new Set(deleted.map(({ game }) => game.key));
    for (const item of element.children)
      drawDeletion(item, keys.has(item.getAttribute("data-game") ?? ""), texts);
  }

  element.addEventListener("click", ({ target, detail }) => {
    const button = target instanceof Element ? target.closest("button") : null;
    const key = button?.parentElement?.getAttribute("data-game");
    const game = shown[0].games?.find((it) => it.key === key);
    // The second half of a double click would undo the first.
    if (game && detail < 2) (button?.matches(".open-game") ? handle.open : handle.toggleDeleted)(game);
  });
  search.addEventListener("input", () => {
    count = PAGE;
    draw();
  });
  onClicks({
    "more-games"() {
      const next = count;
      count += PAGE;
      draw();
      element.children[next]?.querySelector("button")?.focus();
    },
  });

  return (list, progress, texts) => {
    if (list.games === null) [search.value, count] = ["", PAGE];
    shown = [list, progress, texts];
    draw();
  };
}
