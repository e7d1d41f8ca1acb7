/** @import { Texts } from "../texts/en.js" */
import { gameAt } from "../core/game.js";
import { chooser } from "../dom/chooser.js";
import { BOARDS } from "../logic/settings.js";
import { boardName } from "../texts/phrases.js";

/**
 * A list of the usual boards, and of any other that is in use.
 * @type {(id: string, choose: (board: string) => void, usual?: string[]) => (board: string, texts: Texts) => void}
 */
export function createBoardChoice(id, choose, usual = BOARDS) {
  const draw = chooser(id, { label: (board, texts) => boardName(gameAt(board), texts), choose });
  let choices = usual;
  return (board, texts) => {
    if (!choices.includes(board)) choices = [...usual, board];
    draw(choices, board, texts);
  };
}
