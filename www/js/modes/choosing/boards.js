/** The tiles of the named games, and behind one more press the other boards and the fields for any size and rule. */

/** @import { ReadNumber } from "../../dom/number-form.js" */
/** @import { Texts } from "../../texts/en.js" */
import { gameAt } from "../../core/game.js";
import { html, onChange, setAttributes } from "../../dom/elements.js";
import { byId, onClicks, show } from "../../dom/ids.js";
import { numberIn } from "../../dom/number-form.js";
import { MORE_BOARDS, NAMED_BOARDS } from "../../logic/settings.js";
import { boardName, namedRuleOf, sizeName } from "../../texts/phrases.js";
import { createSizeFields } from "../size-fields.js";

/** @typedef {keyof typeof NAMED_BOARDS} Name */

/** @type {(board: string, name?: Name) => { radio: HTMLInputElement, label: HTMLElement, translate: (texts: Texts) => void }} */
function createTile(board, name) {
  const radio = /** @type {HTMLInputElement} */ (
    html("input", { type: "radio", name: "board", value: board })
  );
  const [title, detail] = [html("b"), html("span")];
  /** @param {Texts} texts */
  function translate(texts) {
    const game = gameAt(board);
    const rule = namedRuleOf(game);
    const goal = rule ? texts.variants.names[rule] : texts.shortGoal(game.toWin, game.exact);
    title.textContent = name ? texts.variants.games[name] : sizeName(game);
    detail.textContent = name ? sizeName(game) : goal;
    setAttributes(radio, { "aria-label": name ? null : boardName(game, texts) });
  }
  return { radio, label: html("label", {}, radio, title, " ", detail), translate };
}

/** @param {(board: string) => void} choose */
export function createBoardTiles(choose) {
  const named = Object.entries(NAMED_BOARDS).map(([name, board]) =>
    createTile(board, /** @type {Name} */ (name)),
  );
  const more = MORE_BOARDS.map((board) => createTile(board));
  const tiles = [...named, ...more];
  byId("more-boards").before(...named.map(({ label }) => label));
  byId("other-boards").append(...more.map(({ label }) => label));
  const fields = createSizeFields("", followFields);

  /** @param {string | null} board */
  function check(board) {
    for (const { radio } of tiles) radio.checked = radio.value === board;
  }

  // The tiles and the list of opponents follow the board while it is typed.
  function followFields() {
    const board = fields.read(numberIn);
    check(board);
    if (board) choose(board);
  }

  /** @param {boolean} isOpen */
  function unfold(isOpen) {
    show("more-choices", isOpen);
    setAttributes(byId("more-boards"), { "aria-expanded": isOpen });
  }

  onClicks({ "more-boards": () => unfold(byId("more-choices").hidden === true) });
  for (const { radio } of tiles) {
    radio.addEventListener("change", () => {
      fields.fill(radio.value);
      choose(radio.value);
    });
  }
  const translate = onChange((/** @type {Texts} */ texts) => {
    for (const tile of tiles) tile.translate(texts);
  });

  return {
    /** @param {string} board */
    start(board) {
      check(board);
      fields.fill(board);
      unfold(!named.some(({ radio }) => radio.checked));
    },
    /** @type {(read: ReadNumber) => string | null} */
    read(read) {
      // A field that is at fault must be in view.
      if (!fields.read(numberIn)) {
        unfold(true);
        byId("size-fields").scrollIntoView({ block: "nearest" });
      }
      return fields.read(read);
    },
    /** @param {Texts} texts */
    draw(texts) {
      translate(texts);
      fields.draw(texts);
    },
  };
}
