/** @import { Action, Hint, Value } from "../../core/bindings.js" */
/** @import { Game } from "../../core/game.js" */
/** @import { Proposal } from "../../logic/mode.js" */
/** @import { Round } from "../../logic/round.js" */
/** @import { SavedGame } from "../../logic/saved-game.js" */
/** @import { Decision } from "../../logic/scene.js" */
/** @import { State } from "../../logic/state.js" */
import { roundPoints } from "../../core/bindings.js";
import { afterAction, afterTime, undoneTo } from "../../core/game.js";
import { charged } from "../../logic/clock.js";
import { isOver, other, press } from "../../logic/game.js";
import { newId } from "../../logic/id.js";
import { canEndEarly, markAfter, readyToPlay } from "../../logic/match.js";
import { NO_AIDS, PLAY } from "../../logic/mode.js";
import { offerIn } from "../../logic/offers.js";
import { isComputersTurn, lastOwnAction, resultOf } from "../../logic/round.js";
import { deal } from "../../logic/settings.js";
import { activeRound, addProgress, practiceIn } from "../../logic/state.js";
import { noteLeft } from "../practice/actions.js";
import { aidsOf, canMove, canUndo, changeAids, changeRound } from "./logic.js";

/**
 * By moving in a new round, the player passes over what the page has offered instead.
 * @type {(state: State) => State}
 */
function passOverOffers(state) {
  const offer = !state.round.ended && offerIn(state);
  return { ...(offer ? addProgress(state, { offered: [offer.key] }) : state), lastGame: null };
}

/**
 * The round with its match changed. The player's mark follows their seat.
 * @type {(round: Round, game: Game) => Round}
 */
const withGame = (round, game) => ({
  ...round,
  game,
  mark: markAfter(round.mark, round.game, game),
  ended: round.ended || isOver(game),
  isPlayed: true,
  thinking: null,
});

/**
 * Changes the match of the run's round, and counts that round at its first ending.
 * @type {(state: State, game: Game) => State}
 */
export function advanceRun(state, game) {
  const round = withGame(state.round, game);
  const [{ assisted, id, mark }, result] = [round, resultOf(round)];
  if (state.round.ended || result === "notend") return { ...state, round };
  const points = round.opponent.kind === "person" ? 0 : roundPoints(result, assisted);
  return {
    ...state,
    round,
    run: [...state.run, { position: game.text, result, assisted, points, id, mark }],
  };
}

/**
 * Changes the match on the board.
 * @type {(state: State, game: Game) => State}
 */
function advance(state, game) {
  const next = practiceIn(state)
    ? changeRound(state, withGame(activeRound(state), game))
    : advanceRun(state, game);
  return changeAids(next, NO_AIDS);
}

/** @type {(state: State, actions: Action[], ms: number) => State} */
function takeComputersTurn(state, actions, ms) {
  const game = afterTime(activeRound(state).game, ms);
  return advance(
    state,
    isOver(game) ? game : actions.reduce((now, action) => afterAction(now, action), game),
  );
}

/**
 * Takes what the computer would do: on its own turn as its move, and on the player's as a hint.
 * @type {(state: State, actions: Action[], ms: number) => State}
 */
export function takeTurn(state, actions, ms) {
  if (isComputersTurn(activeRound(state))) return takeComputersTurn(state, actions, ms);
  const [action] = actions;
  return action === undefined ? state : changeAids(state, { hint: { action } });
}

/**
 * The player picks a cell.
 * @param {State} state
 * @param {number} cell
 * @param {boolean} [unsure] A touch on a small cell, which must be repeated to count.
 * @returns {State}
 */
export function pick(state, cell, unsure = false) {
  if (!canMove(state)) return state;
  const round = activeRound(state);
  const pressed = press(round.game, cell, { preview: aidsOf(state).preview, unsure });
  if (pressed !== "plays") return changeAids(state, { ...pressed, proposal: null });
  return advance(passOverOffers(state), afterAction(charged(round), cell));
}

/** @type {(state: State, proposal: Proposal) => State} */
export const propose = (state, proposal) =>
  canEndEarly(activeRound(state).game) ? changeAids(state, { proposal, preview: null }) : state;

/**
 * The match with a person's present turn taken off the clock. The computer is charged only when it answers.
 * @type {(round: Round) => Game}
 */
const chargedToPerson = (round) => (isComputersTurn(round) ? round.game : charged(round));

/**
 * Two people at one device agree to a draw with one press.
 * @type {(state: State, decision: Decision) => State}
 */
export function decide(state, { action, by }) {
  const round = activeRound(state);
  if (action === null || isOver(round.game)) return changeAids(state, { proposal: null });
  const game = chargedToPerson(round);
  const offered = action === "acceptDraw" ? afterAction(game, "offerDraw", other(by)) : game;
  return advance(passOverOffers(state), afterAction(offered, action, by));
}

/** @type {(state: State) => State} */
export function undo(state) {
  const round = activeRound(state);
  if (!canUndo(round)) return state;
  const game = readyToPlay(undoneTo(chargedToPerson(round), lastOwnAction(round)));
  // A finished game stays in `My games` as it ended, and what follows is another.
  const id = isOver(round.game) ? newId() : round.id;
  return changeAids(changeRound(state, { ...withGame(round, game), id, assisted: true }), NO_AIDS);
}

/** @type {(state: State) => State} */
export function askHint(state) {
  if (!canMove(state)) return state;
  const hint = aidsOf(state).hint ?? practiceIn(state)?.hints[activeRound(state).game.position] ?? "wanted";
  return changeAids(changeRound(state, { assisted: true }), { hint, preview: null, proposal: null });
}

/** @type {(state: State, hint: Hint) => State} */
export const takeHint = (state, hint) => changeAids(state, { hint });

/** @type {(state: State) => State} */
export const toggleValues = (state) =>
  changeRound(state, { showValues: !activeRound(state).showValues, assisted: true });

/** @type {(state: State, values: Record<number, Value>, valuesDone: boolean) => State} */
export const takeValues = (state, values, valuesDone) =>
  changeAids(state, { values: { ...aidsOf(state).values, ...values }, valuesDone });

/**
 * Goes on with the run: to its round if that is unfinished, and otherwise to a new one.
 * @type {(state: State) => State}
 */
export function continueRun(state) {
  const { settings, run, round } = state;
  return { ...state, mode: PLAY, round: round.ended ? deal(settings, run) : round };
}

/**
 * Undo may have reopened the round since it ended.
 * @type {(state: State) => State}
 */
export const leaveEndedRound = (state) => noteLeft(continueRun(state), state.round);

/** @type {(state: State, lastGame: SavedGame | null) => State} */
export const offerToContinue = (state, lastGame) =>
  state.lastGame === null ? state : { ...state, lastGame: lastGame ?? undefined };
