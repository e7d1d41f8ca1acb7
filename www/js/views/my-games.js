/** `My games`: the list, and the buttons that export and import it. */

/** @import { CreateView } from "../dom/view.js" */
/** @import { GamesMode } from "../logic/mode.js" */
import { openSaved } from "../actions/saved-games.js";
import { download, filePicker } from "../dom/files.js";
import { enable, onClicks, setText } from "../dom/ids.js";
import { viewOf } from "../logic/mode.js";
import { openBatch } from "../modes/batch/actions.js";
import { importFiles } from "../modes/games/files.js";
import { createGameRows } from "../modes/games/list.js";
import { storageText } from "../texts/phrases.js";

/** Such as `2027-01-31`, by the player's own calendar. Swedish writes dates as ISO 8601 does. */
const today = () => new Date().toLocaleDateString("sv");

/** @type {CreateView} */
export function myGamesView(controls) {
  const { bind, myGames } = controls;
  const picker = filePicker("backup-file", (files) => importFiles(files, controls));
  /** @type {GamesMode["deleted"]} */
  let deleted = [];
  const drawRows = createGameRows({
    open: bind(openSaved),
    toggleDeleted(game) {
      const whole = deleted.find((it) => it.game.key === game.key);
      return whole ? myGames.restore(whole) : myGames.remove(game);
    },
  });
  onClicks({
    "show-batch": bind(openBatch),
    "export-all": async () =>
      download(`tic-tac-toe-${today()}.json`, "application/json", await myGames.backup()),
    "export-sgf": async () =>
      download(`games-${today()}.sgf`, "application/x-go-sgf", await myGames.collection()),
    "import-backup": () => picker.click(),
  });

  return (state, texts) => {
    const view = viewOf(state.mode);
    if (view.kind !== "games") return;
    deleted = view.deleted;
    drawRows(view, state.progress, texts);
    enable("export-sgf", (view.games?.length ?? 0) > deleted.length);
    setText("storage-fault", storageText(state.storageFaults, texts));
  };
}
