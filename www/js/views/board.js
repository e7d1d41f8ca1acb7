/** The page's board: draws the scene, and turns a chosen cell into a move. */

/** @import { CreateView } from "../dom/view.js" */
import { chooseCell } from "../actions/board.js";
import { createBoard } from "../board/board.js";
import { byId } from "../dom/ids.js";
import { isThreeByThree } from "../logic/game.js";
import { isAtBoard } from "../logic/mode.js";
import { lookIn } from "../logic/state.js";
import { onDigitKey } from "./digit-keys.js";
import { pictureOf } from "./picture.js";
import { sceneOf } from "./scene.js";

/** The page's ids for the component's parts, which styles and tests may rely on. */
const PART_IDS = {
  sheet: "sheet",
  columnNames: "column-names",
  rowNames: "row-names",
  ruling: "ruling",
  lines: "grid-lines",
  stars: "star-points",
  strike: "strike",
  grid: "board",
};

/** @type {CreateView} */
export function boardView({ bind }) {
  const choose = bind(chooseCell);
  const board = createBoard(byId("stage"), choose);
  for (const [name, part] of Object.entries(board.parts)) {
    part.id = PART_IDS[/** @type {keyof typeof board.parts} */ (name)];
  }

  let takesDigits = false;
  onDigitKey(
    document,
    () => takesDigits,
    (digit) => {
      board.focus(digit - 1);
      choose(digit - 1);
    },
  );

  return (state, texts) => {
    const scene = sceneOf(state, texts);
    takesDigits = isAtBoard(state.mode) && isThreeByThree(scene.game);
    board.draw(pictureOf(scene, texts, lookIn(state)));
  };
}
