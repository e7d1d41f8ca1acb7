/** The button that names the board and the opponent, and the dialog in which they are chosen. */

/** @import { Level } from "../core/bindings.js" */
/** @import { CreateView } from "../dom/view.js" */
/** @import { Opponent } from "../logic/opponent.js" */
/** @import { Settings } from "../logic/settings.js" */
/** @import { Lists } from "../logic/top10.js" */
/** @import { Texts } from "../texts/en.js" */
import { confirmChoice } from "../actions/settings.js";
import { chooser } from "../dom/chooser.js";
import { modalDialog } from "../dom/dialog.js";
import { setAttributes } from "../dom/elements.js";
import { byId, onClicks, setText, show } from "../dom/ids.js";
import { numberForm } from "../dom/number-form.js";
import { isCaro } from "../logic/game.js";
import { menuLevels } from "../logic/ladder.js";
import { termsOf } from "../logic/match.js";
import { computer, opponentWord, PERSON } from "../logic/opponent.js";
import { shareRun } from "../logic/settings.js";
import { activeRound, close } from "../logic/state.js";
import { canChoose, changeDraft, openChoosing } from "../modes/choosing/actions.js";
import { createBoardTiles } from "../modes/choosing/boards.js";
import { createSidesChoice } from "../modes/choosing/sides.js";
import { createTermsChoice } from "../modes/choosing/terms.js";
import { friendIn } from "../modes/friend/logic.js";
import { levelName, opponentName, sizeName, termNames } from "../texts/phrases.js";

/**
 * The list of opponents that suit the board, and a line on the one that is chosen.
 * @type {(change: (changes: Partial<Settings>) => void) => (settings: Settings, lists: Lists, texts: Texts) => void}
 */
function opponentChooser(change) {
  /** @type {Level[]} */
  let levels = [];
  /** @type {Opponent[]} */
  let opponents = [];
  const drawList = chooser("level", {
    value: opponentWord,
    label: (opponent, texts) =>
      opponent.kind === "computer" ? levelName(opponent.level, levels, texts) : texts.secondPerson,
    choose: (opponent) => change({ opponent }),
  });
  return (settings, lists, texts) => {
    const [{ opponent }, suited] = [settings, menuLevels(settings, lists)];
    // The same list is left alone, since it may be open.
    if (String(suited) !== String(levels)) [levels, opponents] = [suited, [...suited.map(computer), PERSON]];
    drawList(opponents, opponent, texts);
    setText(
      "level-line",
      opponent.kind === "computer" ? texts.howLevelsPlay[opponent.level] : texts.howTwoPlay,
    );
  };
}

/** @type {CreateView} */
export function choosingView({ bind }) {
  const [change, confirm, cancel] = [bind(changeDraft), bind(confirmChoice), bind(close)];
  const boards = createBoardTiles((board) => change({ board }));
  const terms = createTermsChoice(change);
  const form = numberForm("choice", (read) => {
    const board = boards.read(read);
    const typed = board && terms.read(read);
    if (!board || !typed) return;
    change({ board, ...typed });
    confirm();
  });
  const drawOpponent = opponentChooser(change);
  const drawSides = createSidesChoice(change);
  const showDialog = modalDialog("choice-dialog", cancel, () => byId("choice-title").focus());
  onClicks({ "choose-game": bind(openChoosing), "cancel-choice": cancel });
  let wasOpen = false;

  return (state, texts) => {
    const [{ mode }, friend, round] = [state, friendIn(state), activeRound(state)];
    const { game } = friend ?? round;
    const { renju, caro } = texts.variants.games;
    const name = (game.rule === "renju" && renju) || (isCaro(game) && caro) || sizeName(game);
    const details = friend
      ? termNames({ ...termsOf(game), clock: null }, texts)
      : [opponentName(round.opponent, texts)];
    const matchup = [name, ...details].join("\u00a0· ");
    show("choose-game", canChoose(state));
    setText("matchup", matchup);
    setAttributes(byId("choose-game"), {
      "aria-label": `${matchup}. ${texts.labels.changeGame}`,
      title: texts.labels.changeGame,
    });
    if (mode.kind === "choosing") {
      const { draft } = mode;
      if (!wasOpen) {
        boards.start(draft.board);
        terms.start(draft);
        form.clearFault();
      }
      boards.draw(texts);
      terms.draw(draft, !friend || state.hasRelay, texts);
      show("opponent-choice", !friend);
      form.translate(texts);
      drawOpponent(draft, state.lists, texts);
      drawSides(draft, friend !== null, texts);
      setText(
        "choice-note",
        !friend && state.run.length > 0 && !shareRun(draft, state.settings) ? texts.newScore : "",
      );
    }
    wasOpen = mode.kind === "choosing";
    showDialog(wasOpen);
  };
}
