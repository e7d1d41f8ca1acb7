/** The main menu: the parts of the page that can be reached from anywhere. */

/** @import { Mode } from "../logic/mode.js" */
/** @import { State } from "../logic/state.js" */
import { isOver } from "../logic/game.js";
import { friendOf, isPlaying, viewOf } from "../logic/mode.js";
import { closeUntil, notify } from "../logic/state.js";
import { openEmpty } from "../modes/analysis/actions.js";
import { isWorthSaving } from "../modes/analysis/saved.js";
import { seatedAt } from "../modes/friend/live/logic.js";
import { newFriendGame } from "../modes/friend/opening.js";
import { openGames } from "../modes/games/actions.js";
import { openPuzzles } from "../modes/puzzles/actions.js";

/** @param {State} state */
const toRound = (state) => closeUntil(state, isPlaying);

/** @satisfies {Record<string, (state: State) => State>} */
export const SECTIONS = {
  play: toRound,
  friend: (state) => newFriendGame(toRound(state)),
  puzzles: openPuzzles,
  analysis: (state) => openEmpty(toRound(state)),
  games: openGames,
};

/** @type {(mode: Mode) => keyof typeof SECTIONS | null} */
export function sectionOf(mode) {
  const view = viewOf(mode);
  const { kind } = view.kind === "puzzle" && view.over.kind === "batch" ? view.over : view;
  if (kind === "practice" || kind === "report") return "play";
  if (kind === "puzzle") return "puzzles";
  if (kind === "batch") return "games";
  return kind === "dice" ? null : kind;
}

/**
 * `Friend` stays with a game that is being played. If another game leaves the board, the page says where it is.
 * @type {(state: State, section: keyof typeof SECTIONS) => State}
 */
export function openSection(state, section) {
  const { mode } = state;
  const friend = friendOf(mode);
  const isBegun = friend?.live ? seatedAt(state, friend) !== null : Boolean(friend?.game.moves.length);
  const isWithFriend = friend !== null && isBegun && !isOver(friend.game);
  if (isWithFriend && section === "friend") return closeUntil(state, (it) => it === friend);
  const isLeft =
    (isWithFriend && section !== "puzzles") ||
    (mode.kind === "analysis" && isWorthSaving(mode) && mode.study.edits.length > 0);
  const opened = SECTIONS[section](state);
  return isLeft && section !== "games" ? notify(opened, { kind: "inMyGames" }) : opened;
}
