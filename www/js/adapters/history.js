/**
 * Keeps the browser's history in step with the page: one entry for each open layer and none left over, so
 * that every press of Back closes something.
 */

/** @import { Arrival, Layers, Place } from "../logic/place.js" */
import { isSamePlace, linkLayers, reusableLayers } from "../logic/place.js";

/**
 * What the page notes on each of its entries. An arrival, on the page or at a link, starts a chain of them.
 * @typedef {object} Entry
 * @property {Layers} layers
 * @property {number} chain The order of the chain's first entry.
 * @property {number} order Grows by one from each entry to the next.
 */

/**
 * @typedef {object} Listeners
 * @property {(fragment: string, how: Arrival) => void} arrive Hears, at once, of the address that the page opened at.
 * @property {(fragment: string) => void} follow Hears of each link that is followed in this tab.
 * @property {(place: Place) => void} travel Hears of Back and Forward within a chain.
 * @property {(place: Place) => void} travelAcrossLink Hears of them from one chain to another.
 */

const FRAME_WAIT_MS = 50;
/** A browser that has not done as asked after this long has ignored the call. */
const RETRY_MS = 1000;

/** @type {() => Entry | null} */
const currentEntry = () => (Array.isArray(history.state?.layers) ? history.state : null);

/** @param {string} fragment */
export const addressWith = (fragment) => location.href.replace(/#.*/s, "") + fragment;

/** @type {() => Arrival} */
function arrival() {
  const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  // An entry that the page has not marked has a link that it has not opened yet.
  if (!currentEntry()) return "new";
  return navigation?.type === "reload" ? "reload" : "return";
}

/**
 * Browsers refuse calls that come too fast, some by throwing and some in silence. The game goes on.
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
   * The place that each chain was last at.
   * @type {Map<number, Place>}
   */
  #places = new Map();
  /**
   * A step back that the page has asked for, and the browser has yet to take.
   * @type {{ from: number, to: number } | null}
   */
  #trip = null;
  #retry = 0;
  /** The current entry is one that the browser made, and has yet to be marked as the page's. */
  #isUnmarked = false;
  /** The page has yet to follow the browser to the current entry, so it must not lead the browser away from it. */
  #isUnanswered = false;

  /**
   * @param {Listeners} listeners
   * @param {(task: () => void) => void} attemptAnswer Runs the answer to each event. If a listener throws, it may run that
   *   again later, for the entry that is current then.
   */
  watch(listeners, attemptAnswer) {
    /** @param {() => void} task */
    const handle = (task) =>
      attemptAnswer(() => {
        this.#isUnanswered = false;
        try {
          task();
        } catch (error) {
          this.#isUnanswered = true;
          throw error;
        }
      });
    /** @param {string} fragment */
    function follow(fragment) {
      scrollTo(0, 0);
      listeners.follow(fragment);
    }
    // An entry's scroll position would be put back after the page has chosen its own.
    history.scrollRestoration = "manual";
    addEventListener("popstate", () =>
      handle(() => {
        const entry = currentEntry();
        if (entry) this.#land(entry, listeners);
        else this.#adopt(follow);
      }),
    );
    // At one of the page's entries this only repeats `popstate`, whose answer may still be waiting.
    addEventListener("hashchange", () => {
      if (!currentEntry()) handle(() => currentEntry() || this.#adopt(follow));
    });
    const how = arrival();
    handle(() => this.#adopt((fragment) => listeners.arrive(fragment, how)));
  }

  /** @param {Place} place */
  show(place) {
    const align = () => attempt(() => this.#align());
    this.#wanted = place;
    // A new address makes the browser lay the page out at once, and a step in an analysis can redraw the whole
    // board. Together they would make one long task, so the address waits for the frame.
    if (this.#isAtAnalysis(place)) setTimeout(align, FRAME_WAIT_MS);
    else align();
    this.#checkLater();
  }

  /** After this, Back across a link returns to no earlier run. */
  forgetPlaces() {
    this.#places.clear();
  }

  /** Asks again for as long as the browser ignores the page, so that the address catches up. */
  #checkLater() {
    clearTimeout(this.#retry);
    const trip = this.#trip;
    this.#retry = window.setTimeout(() => {
      // The second wait lets a step that the browser has just taken be heard of first, on a page that was busy.
      this.#retry = window.setTimeout(() => {
        if (this.#trip === trip) this.#trip = null;
        const isAligned = String(currentEntry()?.layers) === String(this.#wanted.layers);
        if (!isAligned || location.href !== addressWith(this.#wanted.fragment)) this.show(this.#wanted);
      }, FRAME_WAIT_MS);
    }, RETRY_MS);
  }

  /**
   * Whether a place is an analysis that already has the current entry.
   * @param {Place} place
   */
  #isAtAnalysis({ layers }) {
    const entry = currentEntry();
    const isSettled = entry?.order === this.#last.order && !this.#trip;
    return isSettled && layers.at(-1) === "analysis" && String(layers) === String(entry.layers);
  }

  /**
   * Takes over an entry that the browser made, as the first of a chain.
   * @param {(fragment: string) => void} open
   */
  #adopt(open) {
    this.#isUnmarked = false;
    open(location.hash);
    this.#isUnmarked = !currentEntry();
    if (this.#isUnmarked) this.show(this.#wanted);
  }

  #mark() {
    const order = this.#last.order + 1;
    history.replaceState({ layers: linkLayers(this.#wanted.layers), chain: order, order }, "");
    this.#isUnmarked = !currentEntry();
  }

  /**
   * @param {Entry} entry
   * @param {Listeners} listeners
   */
  #land({ layers, chain, order }, { travel, travelAcrossLink }) {
    const isOwnTrip = this.#trip?.to === order;
    this.#trip = null;
    if (isOwnTrip) return this.show(this.#wanted);

    const [left, before] = [this.#last, this.#wanted];
    const place = { layers, fragment: location.hash };
    if (chain === left.chain) travel(place);
    else travelAcrossLink({ ...this.#places.get(chain), ...place });
    // A link that has no game to leave, such as a broken one, still made an entry. Back passes over it.
    const isDead = order < left.order && isSamePlace(before, this.#wanted);
    if (isDead && !this.#trip) attempt(() => history.back());
  }

  /** Steps back over the entries of layers that have closed. Once there, it adds those of new ones. */
  #align() {
    if (this.#isUnanswered) return;
    if (this.#isUnmarked && !currentEntry()) this.#mark();
    const entry = currentEntry();
    if (!entry || this.#trip?.from === entry.order) return;
    const { layers, chain, order } = entry;
    this.#last = entry;
    this.#places.set(chain, this.#wanted);

    // Back from a chain's first entry leaves the chain, so a view or a dialog must not take that one.
    const reusable = reusableLayers(layers, this.#wanted.layers, order > chain);
    const steps = Math.min(layers.length - reusable, order - chain);
    if (steps === 0) return this.#write(entry, reusable);
    history.go(-steps);
    this.#trip = { from: order, to: order - steps };
  }

  /**
   * Makes the current entry stand for the first `depth` layers, and adds one for each layer after those.
   * @param {Entry} current
   * @param {number} depth
   */
  #write(current, depth) {
    const { layers, fragment } = this.#wanted;
    const address = addressWith(fragment);
    let entry = { ...current, layers: layers.slice(0, depth) };
    const isTopmost = depth === layers.length;
    if (String(entry.layers) !== String(current.layers) || (isTopmost && address !== location.href))
      history.replaceState(entry, "", address);

    for (const kind of layers.slice(depth)) {
      entry = { ...entry, layers: [...entry.layers, kind], order: entry.order + 1 };
      history.pushState(entry, "", address);
      this.#last = entry;
    }
  }
}
