/** The one path that every action takes: new state, save, render, address, think. */

/** @import { Asker, EngineLoader } from "../adapters/engine-loader.js" */
/** @import { Controls } from "../dom/view.js" */
/** @import { Delivery } from "../logic/links.js" */
/** @import { Bind, LaterLink, Losses, State } from "../logic/state.js" */
/** @import { Memory } from "./memory.js" */
import { linkOf, noteDelivery, openLink } from "../actions/links.js";
import { arrive, placeOf, visit, visitAcrossLink } from "../actions/navigation.js";
import { addressWith, BrowserHistory } from "../adapters/history.js";
import { createRecordReader } from "../adapters/record-reader.js";
import { copy, share } from "../adapters/sharing.js";
import { watchStore } from "../adapters/storage.js";
import { freeAllExcept } from "../core/owned.js";
import { survivesReload } from "../logic/changes.js";
import { isAtBoard } from "../logic/mode.js";
import { closeUntil, firstState, notify } from "../logic/state.js";
import { wasmObjectsIn } from "../logic/wasm-objects.js";
import { step } from "./step.js";
import { createThinker, longQuestionFor, takeAnswer } from "./thinking.js";

/** For what the player did not do, and so is no sign that the notices have been read. */
const IN_THE_BACKGROUND = { keepNotices: true };
/** A file that takes longer than this to read gets a notice. */
const SLOW_READ_MS = 500;

/**
 * @param {object} parts
 * @param {Asker} parts.search
 * @param {Asker} parts.reviewer A review is long, and the player may explore meanwhile, so it has its own.
 * @param {Asker} parts.reader Reads files, which must not wait for a search.
 * @param {EngineLoader} parts.engineLoader
 * @param {Memory} parts.memory
 * @param {() => Promise<boolean>} parts.fetchUpdate Whether a reload would now bring a later release.
 * @param {(controls: Controls) => (state: State) => void} parts.createView
 */
export function runController({ search, reviewer, reader, engineLoader, memory, fetchUpdate, createView }) {
  const browserHistory = new BrowserHistory();
  const readRecords = createRecordReader(reader);
  let state = memory.restore(firstState());

  /** @type {Bind} */
  const bind =
    (action, { keepNotices } = {}) =>
    (...args) => {
      const { laterLink } = state;
      state = step(memory, state, (before) => action(before, ...args), keepNotices);
      render(state);
      browserHistory.show(placeOf(state));
      for (const think of thinkers) think(state);
      freeAllExcept(wasmObjectsIn(state));
      if (state.laterLink && state.laterLink !== laterLink) updateFor(state.laterLink);
    };

  /** @param {(url: string) => Promise<Delivery>} deliver */
  async function giveLink(deliver) {
    const url = addressWith(linkOf(state));
    bind(noteDelivery)(await deliver(url), url);
  }

  /** @type {(text: string, losses: Losses) => Promise<void>} */
  async function copyMoves(text, losses) {
    const kind = await copy(text);
    bind((now) => {
      const told = notify(now, kind === "copyByHand" ? { kind, text } : { kind: "copiedMoves" });
      return losses.length > 0 ? notify(told, { kind: "leftOut", losses }) : told;
    })();
  }

  /** @type {Controls["readSource"]} */
  async function readSource(source, action) {
    const slow = setTimeout(bind(notify), SLOW_READ_MS, { kind: "reading" });
    const collection = await readRecords(source).finally(() => clearTimeout(slow));
    if (collection) bind(action)(collection);
  }

  /** @param {LaterLink} link */
  async function updateFor(link) {
    const isUpdated = await fetchUpdate();
    if (placeOf(state).fragment !== link.fragment) return;
    if (isUpdated && survivesReload(state)) location.reload();
    else bind(notify)({ kind: isUpdated ? "updated" : "noUpdate" });
  }

  engineLoader.onFailure = () => bind(notify)({ kind: "engineMissing" });
  const tell = bind(takeAnswer, IN_THE_BACKGROUND);
  const thinkers = [createThinker(search, tell), createThinker(reviewer, tell, longQuestionFor)];
  const render = createView({
    bind,
    copyLink: () => giveLink(copy),
    copyMoves,
    readSource,
    sendLink: () => giveLink(share),
    remember: bind((now) => memory.turnOn(now)),
    erase: bind((now) => memory.erase(closeUntil(now, isAtBoard))),
  });

  browserHistory.watch({
    arrive: bind(arrive, IN_THE_BACKGROUND),
    follow: bind(openLink),
    travel: bind(visit),
    travelAcrossLink: bind(visitAcrossLink),
  });
  // Every step starts by catching up with the store, so it needs no action of its own.
  watchStore(bind((now) => now, IN_THE_BACKGROUND));
}
