/** Keeps the tab's own state through a reload. No other tab can reach it. */

/** @import { Slot } from "../adapters/web-storage.js" */
/** @import { Details } from "../logic/saved-game.js" */
/** @import { State } from "../logic/state.js" */
import { analysisIn } from "../modes/analysis/logic.js";
import { finishedReview, wholeStudy } from "../modes/analysis/saved.js";
import { VERSION } from "../storage/fields.js";
import { readDetails } from "../storage/games.js";
import { boolean, ifSound, integer, oneOf, shape } from "../storage/shapes.js";
import { restoreTab, writeTab } from "../storage/tab.js";

/** A tab that is reloaded for an update still has the state of an earlier version. */
const READABLE_VERSIONS = [5, 6, 7, 8, VERSION];

export class TabKeeper {
  /** When the tab's state began. An erasure after that reaches it too. */
  since = Date.now();
  #text = "";
  /**
   * What the copy of the study was made from.
   * @type {unknown[]}
   */
  #copied = [];
  #slots;

  /** @param {{ tab: Slot, study: Slot }} slots */
  constructor(slots) {
    this.#slots = slots;
  }

  /**
   * Null in a new tab. With `followsAddress`, the address has a link that the page could not open before.
   * @type {(state: State, erasedAt: number) => { state: State, followsAddress: boolean } | null}
   */
  restore(state, erasedAt) {
    const data = ifSound(() => JSON.parse(this.#slots.tab.read() ?? ""));
    const head = ifSound(() =>
      shape({ version: oneOf(READABLE_VERSIONS), since: integer, followsAddress: boolean })(data),
    );
    const restored = head && head.since >= erasedAt && restoreTab(state, data, (key) => this.#detailsOf(key));
    if (!restored) {
      this.clear(erasedAt);
      return null;
    }
    this.since = head.since;
    return { state: restored, followsAddress: head.followsAddress };
  }

  /** @type {(key: string) => Details | null} */
  #detailsOf(key) {
    return ifSound(
      () =>
        shape({ key: oneOf([key]), details: readDetails })(JSON.parse(this.#slots.study.read() ?? ""))
          .details,
    );
  }

  /** @param {State} state */
  #serialize(state) {
    const head = { version: VERSION, since: this.since, followsAddress: state.laterLink !== null };
    return JSON.stringify({ ...head, ...writeTab(state) });
  }

  /**
   * If the browser refuses the state that a tab starts with, nothing is lost yet, so it is not tried again.
   * @param {State} state
   */
  startFrom(state) {
    this.#text = this.#serialize(state);
    this.#slots.tab.write(this.#text);
  }

  /**
   * Returns whether the browser has the state.
   * @param {State} state
   */
  save(state) {
    const text = this.#serialize(state);
    const isWritten = text === this.#text || this.#write(text);
    this.#copyStudy(state);
    return isWritten;
  }

  /** @param {string} text */
  #write(text) {
    const { tab, study } = this.#slots;
    const isWritten = tab.write(text) || (study.write(null) && tab.write(text));
    // An old state must not come back in place of the one that the address names.
    if (!isWritten) tab.write(null);
    this.#text = isWritten ? text : "";
    return isWritten;
  }

  /**
   * A study that does not fit here is read from the device after a reload.
   * @param {State} state
   */
  #copyStudy(state) {
    const analysis = analysisIn(state);
    const sources = analysis && !analysis.lookup ? [analysis.study, finishedReview(analysis)] : [null, null];
    if (sources.every((source, index) => source === this.#copied[index])) return;
    this.#copied = sources;
    const whole = analysis && !analysis.lookup && wholeStudy(analysis);
    const text = whole ? JSON.stringify({ key: whole.game.key, details: whole.details }) : null;
    if (!this.#slots.study.write(text)) this.#slots.study.write(null);
  }

  /** @param {number} erasedAt */
  clear(erasedAt) {
    this.since = Math.max(Date.now(), erasedAt);
    this.#copied = [];
    for (const slot of [this.#slots.tab, this.#slots.study]) slot.write(null);
  }
}
