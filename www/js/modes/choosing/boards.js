/** The tiles of the named games, and behind one more press the other boards and the fields for any size and rule. */

/** @import { Rule } from "../../core/game.js" */
/** @import { ReadNumber } from "../../dom/number-form.js" */
/** @import { Texts } from "../../texts/en.js" */
import { boardOfSize, gameAt, ifLegal, RULES } from "../../core/game.js";
import { chooser } from "../../dom/chooser.js";
import { html, onChange, setAttributes } from "../../dom/elements.js";
import { byId, find, onClicks, setText, show } from "../../dom/ids.js";
import { numberIn } from "../../dom/number-form.js";
import { MORE_BOARDS, NAMED_BOARDS } from "../../logic/settings.js";
import { boardName, namedRuleOf, sizeName } from "../../texts/phrases.js";

const MAX_SIDE = 26;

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
  /** @type {Rule} */
  let rule = "freestyle";
  /** @type {Texts} */
  let texts;

  /**
   * The board that the fields describe. It is null if one of them is out of range, or does not suit the rule.
   * @type {(read: ReadNumber) => string | null}
   */
  function boardInFields(read) {
    const rows = read("rows", MAX_SIDE);
    const columns = rows && read("columns", MAX_SIDE);
    const toWin = rows && columns && read("to-win", Math.max(rows, columns));
    if (!rows || !columns || !toWin) return null;
    const board = ifLegal(() => boardOfSize(rows, columns, toWin, rule));
    setText("choice-fault", board ? "" : texts.variants.needsFive);
    return board;
  }

  /** @param {string | null} board */
  function check(board) {
    for (const { radio } of tiles) radio.checked = radio.value === board;
  }

  // The tiles and the list of opponents follow the board while it is typed.
  function followFields() {
    const board = boardInFields(numberIn);
    check(board);
    if (board) choose(board);
  }

  const drawRules = chooser("rule", {
    label: (/** @type {Rule} */ rule, texts) => texts.records.rules[rule],
    choose(chosen) {
      rule = chosen;
      followFields();
    },
  });

  /** @param {string} board */
  function fillFields(board) {
    const game = gameAt(board);
    for (const [id, number] of Object.entries({
      rows: game.rows,
      columns: game.columns,
      "to-win": game.toWin,
    }))
      find(id, HTMLInputElement).value = String(number);
    rule = RULES.find((known) => known === game.rule) ?? rule;
    setText("choice-fault", "");
  }

  /** @param {boolean} isOpen */
  function unfold(isOpen) {
    show("more-choices", isOpen);
    setAttributes(byId("more-boards"), { "aria-expanded": isOpen });
  }

  onClicks({ "more-boards": () => unfold(byId("more-choices").hidden === true) });
  for (const { radio } of tiles) {
    radio.addEventListener("change", () => {
      fillFields(radio.value);
      choose(radio.value);
    });
  }
  for (const id of ["rows", "columns", "to-win"]) byId(id).addEventListener("input", followFields);
  const translate = onChange((/** @type {Texts} */ texts) => {
    for (const tile of tiles) tile.translate(texts);
  });

  return {
    /** @param {string} board */
    start(board) {
      check(board);
      fillFields(board);
      unfold(!named.some(({ radio }) => radio.checked));
    },
    /** @type {(read: ReadNumber) => string | null} */
    read(read) {
      // A field that is at fault must be in view.
      if (!boardInFields(numberIn)) {
        unfold(true);
        byId("size-fields").scrollIntoView({ block: "nearest" });
      }
      return boardInFields(read);
    },
    /** @param {Texts} now */
    draw(now) {
      texts = now;
      translate(texts);
      drawRules(RULES, rule, texts);
    },
  };
}
