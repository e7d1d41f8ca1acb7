/** Two short rows of buttons: the best moves in the position, and what the player did well in the game. */

/** @import { AnalysisMode } from "../../logic/mode.js" */
/** @import { Texts } from "../../texts/en.js" */
import { BEST_MOVES } from "../../core/coach.js";
import { html, setAttributes } from "../../dom/elements.js";
import { byId, setText, show } from "../../dom/ids.js";
import { moverAt, nameOf } from "../../logic/game.js";
import { shownIn } from "../../logic/mode.js";
import { isPersonsMove, reviewedMoves } from "./findings.js";
import { gameIn, knownIn } from "./logic.js";
import { moveName, outlookText } from "./position-words.js";

/** The order in which praised moves get the few places: the rarest kind first. */
const PRAISE = /** @type {const} */ (["onlyDefence", "foundWin", "fork", "block"]);
const PRAISED_MOVES = 3;

/** @typedef {{ name: string, words: string, kind: string, choice: number }} Item */

/**
 * The buttons stay while their words change, so a new search result cannot take away the focus or a press.
 * @type {(id: string, length: number, choose: (choice: number) => void) => (items: Item[]) => void}
 */
function shortlist(id, length, choose) {
  /** @type {Item[]} */
  let shown = [];
  const slots = Array.from({ length }, (_, index) => {
    const [name, words] = [html("b"), html("span")];
    const button = html("button", { type: "button" }, name, " ", words);
    // The second half of a double click would choose whatever the first has put here.
    button.addEventListener(
      "click",
      ({ detail }) => detail < 2 && shown[index] && choose(shown[index].choice),
    );
    return { button, name, words };
  });
  byId(id).append(...slots.map(({ button }) => button));

  return (items) => {
    shown = items;
    for (const [index, { button, name, words }] of slots.entries()) {
      const item = items[index];
      setAttributes(button, { hidden: item ? null : "", "data-kind": item?.kind ?? null });
      [name.textContent, words.textContent] = [item?.name ?? "", item?.words ?? ""];
    }
  };
}

/** @type {(play: (cell: number) => void) => (analysis: AnalysisMode, texts: Texts) => void} */
export function createBestMoves(play) {
  const draw = shortlist("best-moves", BEST_MOVES, play);
  return (analysis, texts) => {
    const shown = shownIn(analysis);
    show("best-moves-section", shown.isJudged);
    setText("best-moves-title", texts.coach.bestMovesOf(texts.sides[shown.turn]));
    draw(
      knownIn(analysis).best.map((line) => {
        const [cell = 0] = line.variation;
        return { name: nameOf(shown, cell), words: outlookText(line, texts), kind: line.value, choice: cell };
      }),
    );
  };
}

/**
 * Against the computer, only the player's own moves are praised.
 * @type {(goToMove: (count: number) => void) => (analysis: AnalysisMode, texts: Texts) => void}
 */
export function createPraise(goToMove) {
  const draw = shortlist("praised-moves", PRAISED_MOVES, goToMove);
  return (analysis, texts) => {
    const { game, findings } = analysis.review;
    const count = reviewedMoves(analysis.review, gameIn(analysis));
    const own = findings.remarks.filter(({ index }) => index < count && isPersonsMove(analysis, index));
    const items = PRAISE.flatMap((kind) =>
      own.filter((remark) => remark.kind === kind).map(({ index }) => ({ index, kind })),
    )
      .slice(0, PRAISED_MOVES)
      .sort((a, b) => a.index - b.index)
      .map(({ index, kind }) => {
        const name = `${index + 1}. ${texts.sides[moverAt(game, index)]} ${moveName(game, game.moves[index] ?? 0, texts)}`;
        return { name, words: texts.coach.praise[kind], kind: "good", choice: index + 1 };
      });
    show("praise", items.length > 0);
    draw(items);
  };
}
