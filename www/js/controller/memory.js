/** @import { Store } from "../adapters/storage.js" */
/** @import { Kept, State, StorageFault } from "../logic/state.js" */
import { readPosition } from "../adapters/core.js";
import { isRemembering } from "../logic/state.js";
import { decode, encode } from "../logic/stored.js";
import { mergeLists } from "../logic/top10.js";

/** @type {(keyof Kept)[]} */
const KEPT = ["language", "settings", "lists", "run", "round", "practice"];

/**
 * Tells the player once.
 * @type {(state: State, fault: StorageFault) => State}
 */
const failed = (state, fault) =>
  state.memory === fault ? state : { ...state, memory: fault, notice: { kind: fault } };

/** `Remember on this device`. It is on exactly while the store holds something. */
export class Memory {
  /**
   * The text that this tab last read or wrote.
   * @type {string | null}
   */
  #known = null;
  #store;

  /** @param {Store} store */
  constructor(store) {
    this.#store = store;
  }

  /**
   * Takes up where the last visit left off.
   * @param {State} state
   */
  restore(state) {
    return this.#read(state, (kept) => ({ ...state, ...kept, memory: "on" }));
  }

  /**
   * Takes in another tab's lists. The run and the round stay this tab's own.
   * @param {State} state
   */
  catchUp(state) {
    return this.#read(state, (kept) => {
      const lists = mergeLists(kept.lists, state.lists);
      /** @type {State} */
      const next = { ...state, lists, memory: "on" };
      // Two tabs can write at the same moment. The one whose entry was lost puts it back.
      return JSON.stringify(lists) === JSON.stringify(kept.lists)
        ? next
        : this.#write(next, { ...kept, lists });
    });
  }

  /**
   * @param {State} before
   * @param {State} state
   */
  save(before, state) {
    const isUnchanged = isRemembering(before) && KEPT.every((key) => before[key] === state[key]);
    if (isUnchanged || !isRemembering(state)) return state;
    const next = this.catchUp(state);
    return isRemembering(next) ? this.#write(next, next) : next;
  }

  /**
   * The save that follows does the writing. Data that cannot be read stays in the way.
   * @type {(state: State) => State}
   */
  turnOn(state) {
    const { memory } = state;
    return memory === "damaged" || memory === "newer"
      ? { ...state, notice: { kind: memory } }
      : { ...state, memory: "on" };
  }

  /** @type {(state: State) => State} */
  erase(state) {
    try {
      this.#store.erase();
    } catch {
      return failed(state, "refused");
    }
    this.#known = null;
    return { ...state, memory: "off", notice: null };
  }

  /**
   * @param {State} state
   * @param {(kept: Kept) => State} take Called if the store holds sound data that is new to this tab.
   * @returns {State}
   */
  #read(state, take) {
    let text;
    try {
      text = this.#store.read();
    } catch {
      // Blocked storage is news only to a player who wants it, and then the write reports it.
      return state;
    }
    if (text === this.#known) return state;
    this.#known = text;
    if (text === null) return { ...state, memory: "off" };
    const kept = decode(text, readPosition);
    return typeof kept === "string" ? failed(state, kept) : take(kept);
  }

  /** @type {(state: State, kept: Kept) => State} */
  #write(state, kept) {
    const text = encode(kept);
    try {
      this.#store.write(text);
    } catch {
      return this.#known === null ? { ...failed(state, "refused"), memory: "off" } : failed(state, "refused");
    }
    this.#known = text;
    return { ...state, memory: "on" };
  }
}
