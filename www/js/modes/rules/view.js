/** @import { Game } from "../../core/game.js" */
/** @import { CreateView } from "../../dom/view.js" */
/** @import { Texts } from "../../texts/en.js" */
import { modalDialog } from "../../dom/dialog.js";
import { html, onChange } from "../../dom/elements.js";
import { byId, onClicks } from "../../dom/ids.js";
import { fitsOverline, other } from "../../logic/game.js";
import { termsOf } from "../../logic/match.js";
import { close, shownGame } from "../../logic/state.js";
import { namedRuleOf } from "../../texts/phrases.js";
import { openRules } from "./actions.js";
import { diagrams } from "./diagrams.js";

/**
 * What is particular to this game's rule: that it is unknown, or what a longer line does if one fits the board.
 * @type {(game: Game, texts: Texts) => string}
 */
function ruleOfGame(game, texts) {
  if (!game.isJudged) return texts.unknownRule;
  const rule = namedRuleOf(game);
  if (rule) return texts.variants.rules[rule](texts.sides[game.black], texts.sides[other(game.black)]);
  if (game.exact) return texts.exactRule(game.toWin);
  return fitsOverline(game) ? texts.freeRule : "";
}

/** @type {CreateView} */
export function rulesView({ bind }) {
  onClicks({ "show-rules": bind(openRules), "close-rules": bind(close) });
  // Reading starts from the top, and not from the button at the end.
  const showDialog = modalDialog("rules-dialog", bind(close), () => byId("rules-title").focus());
  const draw = onChange((/** @type {Texts} */ texts, /** @type {string[]} */ ...ofThisGame) => {
    const paragraphs = (/** @type {string[]} */ rules) =>
      rules.filter(Boolean).map((rule) => html("p", {}, rule));
    const { winning, others } = texts.rules;
    byId("rules").replaceChildren(
      ...paragraphs([winning, ...ofThisGame]),
      ...diagrams(texts),
      ...paragraphs(others),
    );
  });

  return (state, texts) => {
    const isOpen = state.mode.kind === "rules";
    if (isOpen) {
      const game = shownGame(state);
      const { swap2, clock } = termsOf(game);
      draw(
        texts,
        ruleOfGame(game, texts),
        swap2 ? texts.match.swap2Rule(texts.sides[game.black], texts.sides[other(game.black)]) : "",
        clock ? texts.match.clockRule : "",
      );
    }
    showDialog(isOpen);
  };
}
