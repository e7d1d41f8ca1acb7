/** Gets the game on the board out of the page, as a link, SGF or move text, and says what the format leaves out. */

import { recordLosses, writeRecord } from "../core/bindings.js";
/** @import { GameTree } from "../core/bindings.js" */
/** @import { Game } from "../core/game.js" */
/** @import { CreateView } from "../dom/view.js" */
/** @import { Losses, State } from "../logic/state.js" */
import { thenFree } from "../core/game.js";
import { newTree } from "../core/tree.js";
import { download } from "../dom/files.js";
import { onClicks, show } from "../dom/ids.js";
import { hasMarks, isThreeByThree } from "../logic/game.js";
import { sgfDetails } from "../logic/look.js";
import { lookChoiceIn, notify, shownGame } from "../logic/state.js";
import { analysisIn, gameIn } from "../modes/analysis/logic.js";
import { isEmpty } from "../modes/analysis/saved.js";

/**
 * In an analysis it is the whole main line, wherever the board stands.
 * @type {(state: State) => Game}
 */
function wholeGame(state) {
  const analysis = analysisIn(state);
  return analysis ? gameIn(analysis) : shownGame(state);
}

/**
 * Writes an analysis's whole tree, or else the game on the board.
 * @type {(state: State, format: "sgf" | "moves") => { text: string, losses: Losses }}
 */
export function serializeGame(state, format) {
  const details = sgfDetails(lookChoiceIn(state), shownGame(state));
  /** @param {GameTree} subject */
  const write = (subject) => ({
    text: writeRecord(subject, format, details),
    losses: recordLosses(subject, format),
  });
  const tree = analysisIn(state)?.study.tree;
  return tree ? write(tree) : thenFree(newTree(shownGame(state).text), write);
}

/**
 * Move text is for five in a row, from an empty board, with X starting.
 * @type {(game: Game) => boolean}
 */
const fitsMoveText = ({ toWin, board, start, moves }) =>
  toWin === 5 && start === `${board}:` && moves.length > 0;

/** @type {CreateView} */
export function savingView({ bind, copyLink, copyMoves, withEngine }) {
  /** @type {State} */
  let last;

  function save() {
    // The board may have changed by the time that the engine is here.
    const state = last;
    withEngine(() => {
      const { text, losses } = serializeGame(state, "sgf");
      download(`game-${wholeGame(state).board}.sgf`, "application/x-go-sgf", `${text}\n`);
      if (losses.length > 0) bind(notify)({ kind: "leftOut", losses });
    });
  }
  function copy() {
    const { text, losses } = serializeGame(last, "moves");
    copyMoves(text, losses);
  }
  onClicks({
    "save-sgf": save,
    "save-round": save,
    "copy-moves": copy,
    "copy-link": copyLink,
  });

  return (state) => {
    last = state;
    const [analysis, game] = [analysisIn(state), wholeGame(state)];
    show("saving", analysis !== null && !isEmpty(analysis.study));
    // A 3×3 round has no such button. Its review does.
    show("save-round", hasMarks(game) && !isThreeByThree(game));
    show("copy-moves", fitsMoveText(game));
  };
}
