/**
 * Keeps the browser's history in step with the page: one entry for each open layer and none left over, so
 * that every press of Back closes something.
 */

/** @import { Place } from "../logic/place.js" */
import { sharedLayers } from "../logic/place.js";

/**
 * What the page notes on each of its entries. An arrival, on the page or at a link, starts a chain of them.
 * @typedef {object} Entry
 * @property {Place["layers"]} layers
 * @property {number} chain The order of the chain's first entry.
 * @property {number} order Grows by one from each entry to the next.
 */

/**
 * @typedef {object} Listeners
 * @property {(fragment: string) => void} arrive Hears, at once, of the address that the page opened at.
 * @property {(fragment: string) => void} follow Hears of each link that is followed in this tab.
 * @property {(place: Place) => void} travel Hears of Back and Forward within a chain.
 * @property {(place: Place) => void} travelAcrossLink Hears of them from one chain to another.
 */

/** @type {() => Entry | null} */
const currentEntry = () => (Array.isArray(history.state?.layers) ? history.state : null);

/** @param {string} fragment */
export const addressWith = (fragment) => location.href.replace(/#.*/s, "") + fragment;

/**
 * Browsers refuse calls that come too fast. The game goes on, and the next state tries again.
 * @param {() => void} call
 */
function attempt(call) {
  try {
    call();
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
  }
}

export class BrowserHistory {
  /** @type {Place} */
  #wanted = { layers: [], fragment: "" };
  /** The entry that the tab was last seen on. */
  #last = { chain: 0, order: 0 };
  /**
   * A step back that the page has asked for, and the browser has yet to take.
   * @type {{ from: number, to: number } | null}
   */
  #trip = null;

  /** @param {Listeners} listeners */
  watch(listeners) {
    const { arrive, follow } = listeners;
    // An entry's scroll position would be put back after the page has chosen its own.
    history.scrollRestoration = "manual";
    addEventListener("popstate", () => {
      const entry = currentEntry();
      if (entry) this.#land(entry, listeners);
      else this.#adopt(follow);
    });
    addEventListener("hashchange", () => currentEntry() || this.#adopt(follow));
    this.#adopt(arrive);
  }

  /** @param {Place} place */
  show(place) {
    this.#wanted = place;
    attempt(() => this.#align());
  }

  /**
   * Takes over an entry that the browser made. It stands for its link's game, so Back leaves that game.
   * @param {(fragment: string) => void} open
   */
  #adopt(open) {
    open(location.hash);
    if (currentEntry()) return;
    const order = this.#last.order + 1;
    const layers = this.#wanted.layers.filter((kind) => kind === "practice");
    attempt(() => history.replaceState({ layers, chain: order, order }, ""));
    this.show(this.#wanted);
  }

  /**
   * @param {Entry} entry
   * @param {Listeners} listeners
   */
  #land({ layers, chain, order }, { travel, travelAcrossLink }) {
    const isOwnTrip = this.#trip?.to === order;
    this.#trip = null;
    if (isOwnTrip) return this.show(this.#wanted);

    const [left, before] = [this.#last, JSON.stringify(this.#wanted)];
    (chain === left.chain ? travel : travelAcrossLink)({ layers, fragment: location.hash });
    // A link that changed nothing has left an entry behind. Back passes over it.
    const isDead = order < left.order && JSON.stringify(this.#wanted) === before;
    if (isDead && !this.#trip) attempt(() => history.back());
  }

  #align() {
    const entry = currentEntry();
    if (!entry || this.#trip?.from === entry.order) return;
    const { chain, order } = entry;
    const { layers, fragment } = this.#wanted;
    this.#last = entry;

    // A layer that takes another's place takes its entry too, unless that is the first of the chain.
    const shared = sharedLayers(entry.layers, layers);
    const kept = order > chain ? Math.min(shared + 1, layers.length, entry.layers.length) : shared;
    const steps = Math.min(entry.layers.length - kept, order - chain);
    if (steps > 0) {
      history.go(-steps);
      this.#trip = { from: order, to: order - steps };
      return;
    }

    /** @type {(depth: number) => Entry} */
    const entryAt = (depth) => ({ layers: layers.slice(0, depth), chain, order: order + depth - kept });
    const address = addressWith(fragment);
    if (
      kept !== shared ||
      kept !== entry.layers.length ||
      (kept === layers.length && address !== location.href)
    )
      history.replaceState(entryAt(kept), "", address);
    for (let depth = kept + 1; depth <= layers.length; depth++) {
      history.pushState(entryAt(depth), "", address);
      this.#last = entryAt(depth);
    }
  }
}
