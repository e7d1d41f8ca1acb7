/** The fields for a board of any size and rule. */

/** @import { Rule } from "../core/game.js" */
/** @import { ReadNumber } from "../dom/number-form.js" */
/** @import { Texts } from "../texts/en.js" */
import { boardOfSize, gameAt, ifLegal, RULES } from "../core/game.js";
import { chooser } from "../dom/chooser.js";
import { find } from "../dom/ids.js";

const MAX_SIDE = 26;

/**
 * Binds the fields `rows`, `columns` and `to-win`, and the list `rule`.
 * @param {string} prefix Of their ids.
 * @param {() => void} [onEdit]
 */
export function createSizeFields(prefix, onEdit = () => {}) {
  const field = (/** @type {string} */ name) => find(`${prefix}${name}`, HTMLInputElement);
  const [rows, columns, toWin] = [field("rows"), field("columns"), field("to-win")];
  /** @param {string} text */
  const showFault = (text) => rows.closest(".numbers")?.querySelector(".fault")?.replaceChildren(text);
  /** @type {Rule} */
  let rule = "freestyle";
  /** @type {Texts} */
  let texts;

  for (const input of [rows, columns, toWin]) input.addEventListener("input", onEdit);
  const drawRules = chooser(`${prefix}rule`, {
    label: (/** @type {Rule} */ rule, texts) => texts.records.rules[rule],
    choose(chosen) {
      rule = chosen;
      onEdit();
    },
  });

  return {
    /**
     * The board that the fields describe. It is null if one of them is out of range, or does not suit the rule.
     * @type {(read: ReadNumber) => string | null}
     */
    read(read) {
      const height = read(rows.id, MAX_SIDE);
      const width = height && read(columns.id, MAX_SIDE);
      const line = height && width && read(toWin.id, Math.max(height, width));
      if (!height || !width || !line) return null;
      const board = ifLegal(() => boardOfSize(height, width, line, rule));
      showFault(board ? "" : texts.variants.needsFive);
      return board;
    },
    /** @param {string} board */
    fill(board) {
      const game = gameAt(board);
      rows.value = String(game.rows);
      columns.value = String(game.columns);
      toWin.value = String(game.toWin);
      rule = RULES.find((known) => known === game.rule) ?? rule;
      showFault("");
    },
    /** @param {Texts} now */
    draw(now) {
      texts = now;
      drawRules(RULES, rule, texts);
    },
  };
}
