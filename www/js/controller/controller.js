/** The one path that every action takes: new state, save, render, address, think. */

/** @import { Search } from "../adapters/search.js" */
/** @import { Controls } from "../dom/view.js" */
/** @import { Bind, State } from "../logic/state.js" */
/** @import { Memory } from "./memory.js" */
import { linkOf, openLink } from "../actions/links.js";
import { placeOf, visit, visitAcrossLink } from "../actions/navigation.js";
import { addressWith, BrowserHistory } from "../adapters/history.js";
import { watchStore } from "../adapters/storage.js";
import { isAtBoard } from "../logic/mode.js";
import { closeUntil, firstState, notify } from "../logic/state.js";
import { reviewQuestion } from "../modes/analysis/logic.js";
import { step } from "./step.js";
import { createThinker, takeAnswer } from "./thinking.js";

/** For what the player did not do, and so is no sign that the notices have been read. */
const IN_THE_BACKGROUND = { keepNotices: true };

/**
 * @param {object} parts
 * @param {Search} parts.search
 * @param {Search} parts.reviewer A review is long, and the player may explore meanwhile, so it has its own.
 * @param {Memory} parts.memory
 * @param {(controls: Controls) => (state: State) => void} parts.createView
 */
export function runController({ search, reviewer, memory, createView }) {
  const browserHistory = new BrowserHistory();
  let state = memory.restore(firstState());

  /** @type {Bind} */
  const bind =
    (action, { keepNotices } = {}) =>
    (...args) => {
      state = step(memory, state, (before) => action(before, ...args), keepNotices);
      render(state);
      browserHistory.show(placeOf(state));
      for (const think of thinkers) think(state);
    };

  async function copyLink() {
    const url = addressWith(linkOf(state));
    try {
      await navigator.clipboard.writeText(url);
    } catch {
      return bind(notify)({ kind: "copyByHand", url });
    }
    bind(notify)({ kind: "copied" });
  }

  const tell = bind(takeAnswer, IN_THE_BACKGROUND);
  const thinkers = [createThinker(search, tell), createThinker(reviewer, tell, reviewQuestion)];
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
