/** The one path that every action takes: new state, save, render, address, think. */

/** @import { Search } from "../adapters/search.js" */
/** @import { Controls } from "../dom/view.js" */
/** @import { Bind, State } from "../logic/state.js" */
/** @import { Memory } from "./memory.js" */
import { openLink } from "../actions/links.js";
import { placeOf, visit, visitAcrossLink } from "../actions/navigation.js";
import { addressWith, BrowserHistory } from "../adapters/history.js";
import { watchStore } from "../adapters/storage.js";
import { writeLink } from "../logic/links.js";
import { isAtBoard } from "../logic/mode.js";
import { activeRound, closeUntil, firstState, notify, shownGame } from "../logic/state.js";
import { step } from "./step.js";
import { createThinker, takeAnswer } from "./thinking.js";

/** For what the player did not do, and so is no sign that the notices have been read. */
const IN_THE_BACKGROUND = { keepNotices: true };

/**
 * @param {object} parts
 * @param {Search} parts.search
 * @param {Memory} parts.memory
 * @param {(controls: Controls) => (state: State) => void} parts.createView
 */
export function runController({ search, memory, createView }) {
  const browserHistory = new BrowserHistory();
  let state = memory.restore(firstState());

  /** @type {Bind} */
  const bind =
    (action, { keepNotices } = {}) =>
    (...args) => {
      state = step(memory, state, (before) => action(before, ...args), keepNotices);
      render(state);
      browserHistory.show(placeOf(state));
      think(state);
    };

  async function copyLink() {
    const url = addressWith(writeLink({ ...activeRound(state), game: shownGame(state) }));
    try {
      await navigator.clipboard.writeText(url);
    } catch {
      return bind(notify)({ kind: "copyByHand", url });
    }
    bind(notify)({ kind: "copied" });
  }

  const think = createThinker(search, bind(takeAnswer, IN_THE_BACKGROUND));
  const render = createView({
    bind,
    copyLink,
    remember: bind((now) => memory.turnOn(now)),
    erase: bind((now) => memory.erase(closeUntil(now, isAtBoard))),
  });

  browserHistory.watch({
    arrive: bind(openLink, IN_THE_BACKGROUND),
    follow: bind(openLink),
    travel: bind(visit),
    travelAcrossLink: bind(visitAcrossLink),
  });
  // Every step starts by catching up with the store, so it needs no action of its own.
  watchStore(bind((now) => now, IN_THE_BACKGROUND));
}
