/** The ways into an analysis from the page's own games, and back. */

/** @import { LookChoice } from "../../logic/look.js" */
/** @import { AnalysisMode, Lookup, Mode, Player } from "../../logic/mode.js" */
/** @import { SavedGame, WholeGame } from "../../logic/saved-game.js" */
/** @import { State } from "../../logic/state.js" */
/** @import { Rule } from "../../core/game.js" */
/** @import { Study } from "../../logic/study.js" */
/** @import { KnownGame } from "./saved.js" */
import { fingerprint } from "../../core/bindings.js";
import { emptyGame, gameAt, withoutClock } from "../../core/game.js";
import { mainGame, treeOfGame } from "../../core/tree.js";
import { isOver, isThreeByThree, other } from "../../logic/game.js";
import { lookChoiceOf, plainChoice } from "../../logic/look.js";
import { isAtBoard } from "../../logic/mode.js";
import { withChanges } from "../../logic/settings.js";
import { activeRound, activeSettings, close, lookChoiceIn, notify, shownGame } from "../../logic/state.js";
import { newStudy } from "../../logic/study.js";
import { viewerOf } from "../friend/logic.js";
import { shownHint } from "../play/logic.js";
import { startWalk } from "./asking.js";
import { withRule } from "./editing.js";
import { analysisIn, isOfRoundInPlay } from "./logic.js";
import { closedStudy, guestAt, newAnalysis, openStudy } from "./opening.js";
import { endLookup, startReading } from "./reopening.js";
import { reviewInBackground } from "./reviewing.js";
import { bareStudy } from "./saved.js";
import { backToGame, goToMove } from "./stepping.js";

/**
 * Turns a change to the analysis into an action on the state.
 * @type {<Args extends unknown[]>(
 *   change: (analysis: AnalysisMode, ...args: Args) => AnalysisMode,
 * ) => (state: State, ...args: Args) => State}
 */
export const inAnalysis =
  (change) =>
  (state, ...args) =>
    state.mode.kind === "analysis" ? { ...state, mode: change(state.mode, ...args) } : state;

/**
 * Opens a game that `My games` may have, with the side lines and the review that it has there. With `moves`, the
 * board shows that many of them.
 * @type {(state: State, game: KnownGame & { key?: string }, player: Player, moves?: number) => State}
 */
function review(state, game, player, moves) {
  const { id, key } = game;
  const study = (!key && closedStudy(state, (closed) => closed.id === id)) || bareStudy(game);
  return openStudy(state, study, player, (bare) => {
    const analysis = { ...bare, lookup: { key, moves, keepsPlace: false } };
    return moves === undefined ? startReading(analysis) : goToMove(analysis, moves);
  });
}

/** @type {(state: State) => State} */
export function openReview(state) {
  const [{ id, game, mark, opponent }, settings] = [activeRound(state), activeSettings(state)];
  const played = { id, position: game.text, mark, opponent, ...lookChoiceOf(settings) };
  return isOver(game) ? review(state, { ...played, origin: "round" }, { mark, settings }) : state;
}

/**
 * Reviews one of the report's rounds.
 * @type {(state: State, index: number) => State}
 */
export function reviewReported(state, index) {
  const { mode } = state;
  const round = mode.kind === "report" && mode.rounds[index];
  if (!round) return state;
  const [{ position, id = fingerprint(position), mark }, { settings }] = [round, mode];
  const { opponent, flipped, stones } = settings;
  return review(
    state,
    { id, position, origin: "round", mark, opponent, flipped, stones },
    { mark, settings },
  );
}

/** @type {(state: State) => State} */
export function reviewWithFriend(state) {
  const { mode } = state;
  if (mode.kind !== "friend" || !isOver(mode.game)) return state;
  const [{ id, game }, mark, { flipped, stones }] = [mode, viewerOf(state, mode), lookChoiceIn(state)];
  return review(
    state,
    { id, position: game.text, origin: "friend", mark, opponent: null, flipped, stones },
    guestAt(game, mark),
  );
}

/** @type {(state: State, saved: SavedGame, moves?: number) => State} */
export const reviewSaved = (state, saved, moves) =>
  review(state, saved, guestAt(gameAt(saved.position), saved.mark, saved.opponent), moves);

/**
 * The answer may come after the analysis has closed, or while a dialog lies over it.
 * @type {(state: State, lookup: Lookup, asked: Study, whole: WholeGame | null) => State}
 */
export function takeLookup(state, lookup, asked, whole) {
  /** @type {(mode: Mode) => Mode} */
  function answered(mode) {
    if (!isAtBoard(mode)) return /** @type {Mode} */ ({ ...mode, over: answered(mode.over) });
    return mode.kind === "analysis" && mode.lookup === lookup ? endLookup(mode, asked, whole) : mode;
  }
  return analysisIn(state)?.lookup === lookup ? { ...state, mode: answered(state.mode) } : state;
}

/**
 * Opens the position on the board, whose game goes on beneath.
 * @type {(state: State, player: Player, start?: (analysis: AnalysisMode) => AnalysisMode) => State}
 */
function lookInto(state, player, start) {
  const game = shownGame(state);
  const earlier = closedStudy(
    state,
    ({ origin, tree }) => origin === "game" && mainGame(tree).position === game.position,
  );
  const study =
    earlier ??
    newStudy(treeOfGame(withoutClock(game)), { origin: "game", ...plainChoice(lookChoiceIn(state), game) });
  return openStudy(state, study, player, start);
}

/** @type {(state: State) => State} */
export const analyseShown = (state) => lookInto(state, guestAt(shownGame(state), null));

/** @type {(state: State) => State} */
export function explainHint(state) {
  const cell = shownHint(state)?.cell;
  if (cell === undefined) return state;
  const { game, mark } = activeRound(state);
  const player = { mark, settings: activeSettings(state) };
  // On 3×3, what the move blocks or threatens says more than the pairs that are left after it.
  const reason = isThreeByThree(game) ? null : { attacker: other(game.turn), pairings: null };
  return lookInto(state, player, (analysis) =>
    startWalk(analysis, [...game.moves, cell], game.moves.length, reason),
  );
}

/** @type {(board: string, look: LookChoice) => Study} */
const emptyStudy = (board, look) =>
  newStudy(treeOfGame(emptyGame(board, "X")), { origin: "entry", ...lookChoiceOf(look) });

/** @type {(state: State) => State} */
export function openEmpty(state) {
  const settings = activeSettings(state);
  return openStudy(state, emptyStudy(settings.board, settings), { mark: null, settings });
}

/** @type {(analysis: AnalysisMode, board: string) => AnalysisMode} */
export const changeBoard = ({ over, player, study }, board) =>
  newAnalysis(over, emptyStudy(board, study), {
    mark: null,
    settings: withChanges(player.settings, { board }),
  });

/** @type {(state: State, rule: Rule) => State} */
export function chooseRule(state, rule) {
  const { mode } = state;
  if (mode.kind !== "analysis") return state;
  const changed = withRule(mode, rule);
  return changed ? { ...state, mode: reviewInBackground(changed) } : notify(state, { kind: "ruleRefused" });
}

/**
 * Returns to the main line. From a hint's line it returns to the round itself.
 * @type {(state: State) => State}
 */
export function returnToGame(state) {
  const { mode } = state;
  return mode.kind === "analysis" && isOfRoundInPlay(state, mode)
    ? close(state)
    : inAnalysis(backToGame)(state);
}
