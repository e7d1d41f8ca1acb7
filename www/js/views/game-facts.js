/** Who played the game on the board, where, and how it ended: the head of a printout, and a diagram's caption. */

/** @import { Mark } from "../core/bindings.js" */
/** @import { Game } from "../core/game.js" */
/** @import { Opponent } from "../logic/opponent.js" */
/** @import { State } from "../logic/state.js" */
/** @import { Study } from "../logic/study.js" */
/** @import { Texts } from "../texts/en.js" */
import { detailsOf, mainGame } from "../core/tree.js";
import { isOver, MARKS, winnerOf } from "../logic/game.js";
import { atBoardOf } from "../logic/mode.js";
import { roomAt } from "../logic/progress.js";
import { nameAt, tableIn } from "../logic/room.js";
import { activeRound, shownGame } from "../logic/state.js";
import { gameInfoOf } from "../logic/study.js";
import { roleOfMark } from "../logic/table.js";
import { playersText, resultText } from "../modes/importing/words.js";

/** @typedef {{ players: string, event: string, result: string }} Facts Each is empty if it is not known. */

/** @typedef {{ x?: string, o?: string, date?: string, mark?: Mark | null, opponent?: Opponent | null }} Players */

/**
 * Unless they have been given names, the computer goes by its level, and its opponent is "you".
 * @type {(players: Players, texts: Texts) => string}
 */
function namesText({ x = "", o = "", date = "", mark, opponent }, texts) {
  if (opponent?.kind !== "computer") return playersText({ x, o, date }, texts);
  const [you, level] = [texts.match.you, texts.levels[opponent.level]];
  return playersText(
    { x: x || (mark === "X" ? you : level), o: o || (mark === "X" ? level : you), date },
    texts,
  );
}

/** @type {(game: Game, texts: Texts) => string} */
function endText(game, texts) {
  const by = game.foul ? "foul" : (game.ending?.by ?? null);
  const isAgreed = by === "agreement";
  if (!isOver(game)) return "";
  return resultText(
    { winner: winnerOf(game), isDraw: true, isAgreed, reason: isAgreed ? null : by, text: "" },
    texts,
  );
}

/** @type {(study: Study, texts: Texts) => Facts} */
export function studyFacts(study, texts) {
  const [{ tree, played }, { event, ...players }] = [study, gameInfoOf(study)];
  const { result } = detailsOf(tree);
  return {
    players: namesText({ ...played, ...players }, texts),
    event,
    result: result ? resultText(result, texts) : endText(mainGame(tree), texts),
  };
}

/**
 * Of a round, or of a game with a friend. There only a live game has names.
 * @type {(state: State, texts: Texts) => Facts}
 */
export function matchFacts(state, texts) {
  const mode = atBoardOf(state.mode);
  const room = mode.kind === "friend" && roomAt(state.progress, mode.id);
  const [x, o] = MARKS.map((mark) => (room && nameAt(tableIn(room), roleOfMark(tableIn(room), mark))) || "");
  return {
    players: namesText(mode.kind === "friend" ? { x, o } : activeRound(state), texts),
    event: "",
    result: endText(shownGame(state), texts),
  };
}
