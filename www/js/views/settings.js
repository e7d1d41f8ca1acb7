/** The board, the opponent, the mark and the starter of the game on the board. */

/** @import { Mark } from "../core/bindings.js" */
/** @import { CreateView } from "../dom/view.js" */
/** @import { Opponent } from "../logic/opponent.js" */
/** @import { Settings } from "../logic/settings.js" */
/** @import { Lists } from "../logic/top10.js" */
/** @import { Texts } from "../texts/en.js" */
import { changeSettings } from "../actions/settings.js";
import { boardOfSize, gameAt } from "../core/game.js";
import { chooser } from "../dom/chooser.js";
import { onChange } from "../dom/elements.js";
import { find, onClicks, setText, show } from "../dom/ids.js";
import { numberForm } from "../dom/number-form.js";
import { MARKS } from "../logic/game.js";
import { menuLevels } from "../logic/ladder.js";
import { computer, opponentWord, PERSON } from "../logic/opponent.js";
import { BOARDS, STARTERS } from "../logic/settings.js";
import { activeSettings } from "../logic/state.js";
import { boardName, opponentName } from "../texts/phrases.js";

const OTHER_SIZE = "other";
const BOARD_CHOICES = [...BOARDS, OTHER_SIZE];
const MAX_SIDE = 26;

/**
 * The list of boards, and the fields for any other size and rule.
 * @type {(change: (changes: Partial<Settings>) => void) => (board: string, texts: Texts) => void}
 */
function boardChooser(change) {
  /** The player has asked for the size fields, and may not have used them yet. */
  let choosingSize = false;
  const exactSwitch = find("exact", HTMLInputElement);

  const drawList = chooser("board-choice", {
    label: (board, texts) =>
      board === OTHER_SIZE ? texts.labels.otherSize : boardName(gameAt(board), texts),
    choose(board) {
      choosingSize = board === OTHER_SIZE;
      if (choosingSize) show("size-form", true);
      else change({ board });
    },
  });
  const form = numberForm("size", (read) => {
    const rows = read("rows", MAX_SIDE);
    const columns = rows && read("columns", MAX_SIDE);
    const toWin = rows && columns && read("to-win", Math.max(rows, columns));
    if (rows && columns && toWin) change({ board: boardOfSize(rows, columns, toWin, exactSwitch.checked) });
  });
  const drawSize = onChange((/** @type {string} */ board) => {
    const { rows, columns, toWin, exact } = gameAt(board);
    for (const [id, number] of Object.entries({ rows, columns, "to-win": toWin })) {
      find(id, HTMLInputElement).value = String(number);
    }
    exactSwitch.checked = exact;
    form.clearFault();
    choosingSize = false;
  });

  return (board, texts) => {
    form.translate(texts);
    drawSize(board);
    const isOtherSize = choosingSize || !BOARDS.includes(board);
    drawList(BOARD_CHOICES, isOtherSize ? OTHER_SIZE : board, texts);
    show("size-form", isOtherSize);
  };
}

/**
 * The list of opponents that suit the board, and a line on the one that is chosen.
 * @type {(change: (changes: Partial<Settings>) => void) => (settings: Settings, lists: Lists, texts: Texts) => void}
 */
function opponentChooser(change) {
  const drawList = chooser("level", {
    value: opponentWord,
    label: opponentName,
    choose: (opponent) => change({ opponent }),
  });
  /** @type {Opponent[]} */
  let opponents = [];
  const updateOpponents = onChange((/** @type {Settings} */ settings, /** @type {Lists} */ lists) => {
    const suited = [...menuLevels(settings, lists).map(computer), PERSON];
    // The same list is left alone, since it may be open.
    if (JSON.stringify(suited) !== JSON.stringify(opponents)) opponents = suited;
  });
  return (settings, lists, texts) => {
    const { opponent } = settings;
    updateOpponents(settings, lists);
    drawList(opponents, opponent, texts);
    setText("level-line", opponent.kind === "computer" ? texts.howLevelsPlay[opponent.level] : "");
  };
}

/** @type {CreateView} */
export function settingsView({ bind, copyLink }) {
  // Arrow keys change the setting at each choice that they pass. The first change may offer to bring a game back,
  // and the later ones must not dismiss that notice.
  const change = bind(changeSettings, { keepNotices: true });
  onClicks({ "copy-link": copyLink });

  const drawBoard = boardChooser(change);
  const drawOpponent = opponentChooser(change);
  const drawMark = chooser("mark", { label: String, choose: (/** @type {Mark} */ mark) => change({ mark }) });
  const drawStarter = chooser("starter", {
    label: (/** @type {Settings["starter"]} */ starter, texts) => texts.starters[starter],
    choose: (starter) => change({ starter }),
  });

  return (state, texts) => {
    const settings = activeSettings(state);
    const { board, opponent, mark, starter } = settings;
    drawBoard(board, texts);
    drawOpponent(settings, state.lists, texts);
    drawMark(MARKS, mark, texts);
    find("mark", HTMLSelectElement).disabled = opponent.kind === "person";
    drawStarter(STARTERS, starter, texts);
  };
}
