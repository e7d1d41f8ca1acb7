/** @import { GamesMode, Mode } from "../../logic/mode.js" */
/** @import { SavedGame, WholeGame } from "../../logic/saved-game.js" */
/** @import { State } from "../../logic/state.js" */
import { isPlaying, layersOf } from "../../logic/mode.js";
import { closeUntil } from "../../logic/state.js";

/** @type {(state: State) => State} */
export function openGames(state) {
  const ready = closeUntil(state, ({ kind }) => kind === "games");
  const { mode: over } = ready;
  return isPlaying(over) ? { ...ready, mode: { kind: "games", over, games: null, deleted: [] } } : ready;
}

/**
 * The list may lie beneath other modes.
 * @type {(state: State, change: (list: GamesMode) => Partial<GamesMode>) => State}
 */
function changeList(state, change) {
  /** @type {(mode: Mode) => Mode} */
  function changed(mode) {
    if (mode.kind === "games") return { ...mode, ...change(mode) };
    return isPlaying(mode) ? mode : /** @type {Mode} */ ({ ...mode, over: changed(mode.over) });
  }
  return layersOf(state.mode).includes("games") ? { ...state, mode: changed(state.mode) } : state;
}

/**
 * A deleted game keeps its row, unless it has been stored again.
 * @type {(state: State, stored: SavedGame[]) => State}
 */
export const takeGames = (state, stored) =>
  changeList(state, (list) => {
    const keys = new Set(list.deleted.length > 0 ? stored.map(({ key }) => key) : []);
    const deleted = list.deleted.filter(({ game }) => !keys.has(game.key));
    return { games: [...stored, ...deleted.map(({ game }) => game)], deleted };
  });

/** @type {(state: State, whole: WholeGame) => State} */
export const noteDeleted = (state, whole) =>
  changeList(state, ({ deleted }) => ({ deleted: [...deleted, whole] }));

/** @type {(state: State, game: SavedGame) => State} */
export const noteRestored = (state, { key }) =>
  changeList(state, ({ deleted }) => ({ deleted: deleted.filter(({ game }) => game.key !== key) }));
