/** The form that asks who the player is, and which of their games to review. */

/** @import { BatchPlayer, Chosen } from "../../logic/batch.js" */
/** @import { BatchMode } from "../../logic/mode.js" */
/** @import { SavedGame } from "../../logic/saved-game.js" */
/** @import { Texts } from "../../texts/en.js" */
import { chooser } from "../../dom/chooser.js";
import { html, onChange } from "../../dom/elements.js";
import { byId, enable, find, onClicks, setText, show } from "../../dom/ids.js";
import { MAX_BATCH, sidesIn } from "../../logic/batch.js";
import { batchTexts } from "../../texts/batch.js";
import { matcherOf } from "../games/logic.js";
import { describer } from "../games/words.js";
import { candidatesAmong, playersAmong } from "./candidates.js";
import { playerName } from "./words.js";

/** About a week's games. More than these are ticked only if they have just been opened. */
const TICKED_AT_FIRST = 20;

/** @typedef {ReturnType<typeof playersAmong>[number]} Offered */

/** @param {Offered} offered */
const idOf = ({ player }) => JSON.stringify(player);

/**
 * @param {(player: BatchPlayer, chosen: Chosen[]) => void} start
 * @returns {(mode: BatchMode, usual: BatchPlayer | undefined, texts: Texts) => void}
 */
export function createBatchChoice(start) {
  const [list, search, all] = [
    byId("batch-games"),
    find("batch-search", HTMLInputElement),
    find("batch-all", HTMLInputElement),
  ];
  /** @type {{ candidates: SavedGame[], players: Offered[], isOpened: boolean }} */
  let offer = { candidates: [], players: [], isOpened: false };
  /** @type {Offered | undefined} */
  let chosen;
  /** @type {(Chosen & { box: HTMLInputElement })[]} */
  let listed = [];
  /**
   * What the player has said of each game. It holds while the list is searched or read again.
   * @type {Map<string, boolean>}
   */
  const ticks = new Map();
  /** @type {Texts} */
  let texts;

  const ticked = () => listed.filter(({ box }) => box.checked);

  function drawCount() {
    const { length } = ticked();
    all.checked = length > 0 && length === listed.length;
    setText("start-batch", batchTexts(texts).start(length));
    enable("start-batch", length > 0);
  }

  function drawGames() {
    const [{ candidates, players, isOpened }, describe, matches] = [
      offer,
      describer(texts),
      matcherOf(search.value.trim()),
    ];
    const sides = chosen ? sidesIn(chosen.player, candidates) : [];
    const found = candidates
      .filter((_, index) => sides[index])
      .map((game) => ({ game, words: describe(game, null) }))
      .filter(({ words }) => matches(Object.values(words).join(" ")));
    const rows = found.slice(0, MAX_BATCH).map(({ game: { key, id }, words }, index) => {
      const box = /** @type {HTMLInputElement} */ (html("input", { type: "checkbox", value: key }));
      box.checked = ticks.get(key) ?? (isOpened || index < TICKED_AT_FIRST);
      const details = html("small", {}, [words.standing, words.summary].filter(Boolean).join(" · "));
      return {
        key,
        id,
        box,
        label: html("label", { class: "check" }, box, html("span", {}, words.title, " ", details)),
      };
    });
    listed = rows;
    list.replaceChildren(...rows.map(({ label }) => label));
    if (chosen) drawPlayers(players, chosen, texts);
    setText("batch-limit", found.length > MAX_BATCH ? batchTexts(texts).limit(MAX_BATCH, found.length) : "");
    drawCount();
  }

  const drawPlayers = chooser("batch-player", {
    value: idOf,
    label: ({ player, count }, texts) => `${playerName(player, texts)} (${texts.number(count)})`,
    choose(offered) {
      chosen = offered;
      ticks.clear();
      drawGames();
    },
  });
  search.addEventListener("input", drawGames);
  byId("batch-ticks").addEventListener("change", ({ target }) => {
    for (const { key, box } of listed) {
      if (target === all) box.checked = all.checked;
      ticks.set(key, box.checked);
    }
    drawCount();
  });
  onClicks({
    "start-batch": () =>
      chosen &&
      start(
        chosen.player,
        ticked().map(({ key, id }) => ({ key, id })),
      ),
  });

  const startAfresh = onChange((/** @type {BatchMode["opened"]} */ _opened) => {
    [search.value, chosen] = ["", undefined];
    ticks.clear();
  });
  /** @type {(games: SavedGame[] | null, opened: BatchMode["opened"], usual: BatchPlayer | undefined, texts: Texts) => void} */
  const draw = onChange((games, opened, usual, now) => {
    texts = now;
    startAfresh(opened);
    const candidates = candidatesAmong(games ?? [], opened);
    const players = playersAmong(candidates);
    const wanted = JSON.stringify(chosen?.player ?? usual);
    offer = { candidates, players, isOpened: opened !== null };
    chosen = players.find((offered) => idOf(offered) === wanted) ?? players[0];
    show("batch-form", chosen !== undefined);
    show("no-batch-games", games !== null && !chosen);
    drawGames();
  });
  return ({ over, opened }, usual, texts) => draw(over.games, opened, usual, texts);
}
