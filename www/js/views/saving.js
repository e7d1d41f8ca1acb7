/** Gets the game on the board out of the page, as SGF or as move text. */

/** @import { Game } from "../core/game.js" */
/** @import { CreateView } from "../dom/view.js" */
/** @import { State } from "../logic/state.js" */
import { recordOf } from "../core/records.js";
import { download } from "../dom/files.js";
import { onClicks, show } from "../dom/ids.js";
import { isThreeByThree } from "../logic/game.js";
import { shownGame } from "../logic/state.js";
import { analysisIn } from "../modes/analysis/logic.js";

/**
 * Of an analysis it is the whole game, wherever the board stands in it.
 * @type {(state: State) => Game}
 */
const wholeGame = (state) => analysisIn(state)?.game ?? shownGame(state);

/** @type {CreateView} */
export function savingView({ copyMoves }) {
  /** @type {State} */
  let last;

  function save() {
    const game = wholeGame(last);
    const sgf = recordOf(game, "sgf", analysisIn(last)?.record);
    download(`game-${game.board}.sgf`, "application/x-go-sgf", `${sgf}\n`);
  }
  onClicks({
    "save-sgf": save,
    "save-round": save,
    "copy-moves": () => copyMoves(recordOf(wholeGame(last), "moves")),
  });

  return (state) => {
    last = state;
    const game = wholeGame(state);
    const hasMoves = game.moves.length > 0;
    show("saving", hasMoves);
    // Whoever only plays tic-tac-toe is spared it, until they open a review.
    show("save-round", hasMoves && !isThreeByThree(game));
    // Move text has no place for the starter or the length of a line.
    show("copy-moves", game.toWin === 5 && game.first === "X");
  };
}
