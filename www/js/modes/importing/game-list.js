/** The games to choose from, and those that could not be read. */

/** @import { GameRecord } from "../../core/bindings.js" */
/** @import { Game } from "../../core/game.js" */
/** @import { Collection } from "../../logic/collection.js" */
/** @import { Texts } from "../../texts/en.js" */
import { gameAt } from "../../core/game.js";
import { html, onChange } from "../../dom/elements.js";
import { byId, find, setText, show } from "../../dom/ids.js";
import { isOver, winnerOf } from "../../logic/game.js";
import { lookOf } from "../../logic/look.js";
import { isRecordFlipped } from "../../logic/saved-game.js";
import { textsFor } from "../../texts/languages.js";
import { sentences } from "../../texts/phrases.js";
import { matcherOf } from "../games/logic.js";
import { errorText, playersText, refusalText } from "./words.js";

/** A file may have many thousands. The search field reaches the rest. */
const MOST_LISTED = 200;
const FEWEST_TO_SEARCH = 10;

/** @type {(record: GameRecord, texts: Texts) => string} */
const titleOf = (record, texts) =>
  sentences(texts.records.place(record.number, null), playersText(record, texts));

/** @type {(game: Game, texts: Texts) => string} */
function summaryOf(game, texts) {
  const winner = winnerOf(game);
  const ending = winner ? texts.coach.hasWon(texts.sides[winner]) : isOver(game) && texts.coach.endedDrawn;
  return sentences(texts.records.length(game.moves.length), ending);
}

/** @type {(collection: Collection | null, texts: Texts) => void} */
function drawFaults(collection, texts) {
  const { errors = [], refusal = null } = collection ?? {};
  const unlisted = errors.length - MOST_LISTED;
  const faults = [
    refusal && refusalText(refusal, texts),
    ...errors.slice(0, MOST_LISTED).map((error) => errorText(error, texts)),
    unlisted > 0 && texts.records.more(unlisted),
  ];
  byId("record-faults").replaceChildren(...faults.flatMap((fault) => (fault ? html("p", {}, fault) : [])));
  show("record-faults", faults.some(Boolean));
}

/**
 * @param {(record: GameRecord) => void} choose
 * @returns {(collection: Collection | null, texts: Texts) => void}
 */
export function createGameList(choose) {
  const search = find("record-search", HTMLInputElement);

  /** @type {(record: GameRecord, texts: Texts) => HTMLElement} */
  function entry(record, { language }) {
    const game = gameAt(record.position);
    const { black } = lookOf(
      { origin: "record", flipped: isRecordFlipped(record, false), stones: null },
      game,
    );
    const texts = textsFor(language, black);
    const summary = html("small", {}, summaryOf(game, texts));
    const button = html(
      "button",
      { type: "button", value: record.number },
      html("span", {}, titleOf(record, texts)),
      summary,
    );
    button.addEventListener("click", () => choose(record));
    return html("li", {}, button);
  }

  /** @type {(records: GameRecord[], texts: Texts) => void} */
  function drawGames(records, texts) {
    const matches = matcherOf(search.value);
    const found = records.filter((record) => search.value === "" || matches(titleOf(record, texts)));
    // A number is part of many dates, so the game that has it goes first.
    const isNumbered = (/** @type {GameRecord} */ { number }) => Number(number === Number(search.value));
    const listed = found.sort((a, b) => isNumbered(b) - isNumbered(a)).slice(0, MOST_LISTED);
    byId("record-list").replaceChildren(...listed.map((record) => entry(record, texts)));
    setText("record-count", texts.records.listed(listed.length, records.length));
  }

  return onChange((collection, texts) => {
    const { records = [] } = collection ?? {};
    search.value = "";
    search.oninput = () => drawGames(records, texts);
    show("record-games", records.length > 0);
    show("record-searching", records.length >= FEWEST_TO_SEARCH);
    show("all-records", records.length > 1);
    drawFaults(collection, texts);
    drawGames(records, texts);
  });
}
