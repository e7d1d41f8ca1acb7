/** The one path that every action takes: new state, save, render, think. */

/** @import { Search } from "../adapters/search.js" */
/** @import { Notice, State } from "../logic/state.js" */
/** @import { Actions } from "../views/actions.js" */
/** @import { Memory } from "./memory.js" */
import { copyAddress, holdBackButton, watchBackButton, watchFragment } from "../adapters/address.js";
import { watchStore } from "../adapters/storage.js";
import { writeLink } from "../logic/links.js";
import { activeRound, shownGame } from "../logic/state.js";
import * as coach from "./coach.js";
import * as dice from "./dice.js";
import * as rounds from "./rounds.js";
import * as runs from "./runs.js";
import * as settings from "./settings.js";
import { firstState } from "./start.js";
import { createThinker, takeAnswer } from "./thinking.js";

/** @type {(state: State, notice: Notice | null) => State} */
const notify = (state, notice) => ({ ...state, notice });

/**
 * @param {object} parts
 * @param {Search} parts.search
 * @param {Memory} parts.memory
 * @param {(actions: Actions) => (state: State) => void} parts.createView
 */
export function runController({ search, memory, createView }) {
  let state = memory.restore(firstState());

  /** @param {State} next */
  function show(next) {
    if (next.view !== state.view && next.view !== "game") holdBackButton();
    state = next;
    render(state);
    think(state);
  }

  /** @type {<Args extends unknown[]>(change: (state: State, ...args: Args) => State) => (...args: Args) => void} */
  const action =
    (change) =>
    (...args) =>
      show(memory.save(state, change(state, ...args)));

  async function copyLink() {
    const { url, copied } = await copyAddress(writeLink({ ...activeRound(state), game: shownGame(state) }));
    show(notify(state, copied ? { kind: "copied" } : { kind: "copyByHand", url }));
  }

  const think = createThinker(search, action(takeAnswer));
  const render = createView({
    pick: action(rounds.pick),
    undo: action(rounds.undo),
    nextRound: action(rounds.nextRound),
    leavePractice: action(rounds.leavePractice),
    restart: action(runs.restart),
    endGame: action(runs.endGame),
    saveName: action(runs.saveName),
    skipName: action(runs.skipName),
    keepPlaying: action(runs.keepPlaying),
    showGame: action(runs.showGame),
    changeSettings: action(settings.changeSettings),
    setLanguage: action(settings.setLanguage),
    askHint: action(coach.askHint),
    toggleValues: action(coach.toggleValues),
    openReview: action(coach.openReview),
    stepReview: action(coach.stepReview),
    closeReview: action(coach.closeReview),
    playOn: action(coach.playOn),
    showDice: action(dice.showDice),
    roll: action(dice.roll),
    runExperiment: action(dice.runExperiment),
    remember: action((now) => memory.turnOn(now)),
    forget: action((now) => memory.erase(now)),
    dismissNotice: action((now) => notify(now, null)),
    copyLink,
  });

  show(state);
  watchFragment(action(settings.openLink));
  watchBackButton(action(runs.showGame));
  watchStore(() => show(memory.catchUp(state)));
}
