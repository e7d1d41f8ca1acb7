/** @import { Store } from "../adapters/storage.js" */
/** @import { State, StorageFault } from "../logic/state.js" */
/** @import { Stored } from "../logic/stored.js" */
/** @import { Study } from "../logic/study.js" */
import { changesToStore, gameOf, isSameGame } from "../logic/changes.js";
import { newId } from "../logic/id.js";
import { PLAY, practiceOf } from "../logic/mode.js";
import { mergeProgress, NO_PROGRESS, withoutProgress } from "../logic/progress.js";
import { isRemembering, notify } from "../logic/state.js";
import { decode, encode } from "../logic/stored.js";
import { restoreStudy, serializeStudy } from "../logic/stored-study.js";
import { mergeLists, withoutEntries } from "../logic/top10.js";

/**
 * Tells the player once.
 * @type {(state: State, fault: StorageFault) => State}
 */
const failed = (state, fault) =>
  state.memory === fault ? state : notify({ ...state, memory: fault }, { kind: fault });

/** `Remember on this device`. It is on exactly while the store holds something. */
export class Memory {
  /**
   * The text that this tab last read or wrote.
   * @type {string | null}
   */
  #text = null;
  /**
   * The last sound data that this tab read or wrote, unless it has been erased since.
   * @type {Stored | null}
   */
  #stored = null;
  /**
   * Changes that a full store has refused so far.
   * @type {Partial<Stored>}
   */
  #unwritten = {};
  /** Another tab has stored a game since this one last did, or opened. */
  #isBehind = false;
  /** The id of the study that this tab found in the store as it opened. */
  #restoredStudy = "";
  /** The id of the study that the player has been told is too large. */
  #oversizedStudy = "";
  #store;

  /** @param {Store} store */
  constructor(store) {
    this.#store = store;
  }

  /**
   * Takes up where the last visit left off.
   * @type {(state: State) => State}
   */
  restore(state) {
    const caughtUp = this.catchUp(state);
    if (!this.#stored) return caughtUp;
    this.#isBehind = false;
    const { language, flipped = false, settings, run, round, practice } = this.#stored;
    const mode = practice ? practiceOf(practice) : PLAY;
    const study = this.#stored.study && restoreStudy(this.#stored.study);
    this.#restoredStudy = study?.id ?? "";
    return { ...caughtUp, language, flipped, settings, run, round, mode, studies: study ? [study] : [] };
  }

  /**
   * Takes in what other tabs have listed, solved or erased. The game stays this tab's own.
   * @type {(state: State) => State}
   */
  catchUp(state) {
    let text;
    try {
      text = this.#store.read();
    } catch {
      // Blocked storage is news only to a player who wants it, and then the write reports it.
      return state;
    }
    if (text === this.#text) return state;
    this.#text = text;
    if (text === null) return this.#forget(state);
    const stored = decode(text);
    if (typeof stored === "string") return failed(state, stored);

    const ours = stored.epoch === this.#stored?.epoch ? state : this.#forget(state);
    const lists = mergeLists(stored.lists, ours.lists);
    const progress = mergeProgress(stored.progress, ours.progress);
    this.#isBehind ||= !this.#stored || !isSameGame(this.#stored, stored);
    this.#stored = stored;
    // Two tabs can write at the same moment. The one whose entry was lost puts it back.
    const isLost = JSON.stringify([lists, progress]) !== JSON.stringify([stored.lists, stored.progress]);
    const merged = { ...ours, lists, progress };
    return isLost ? this.#write(merged, stored) : { ...merged, memory: "on" };
  }

  /**
   * @param {State} before The state that the action started from, which has caught up with the store.
   * @param {State} state
   * @returns {State}
   */
  save(before, state) {
    if (!isRemembering(state)) return state;
    const [study] = state.studies;
    const isNewStudy = study !== undefined && (study !== before.studies[0] || !this.#stored);
    const saved = this.#saveGame(before, state);
    return isNewStudy ? this.#saveStudy(saved, study) : saved;
  }

  /**
   * The study is written last and by itself, so one that does not fit cannot stop the rest from being saved.
   * @type {(state: State, study: Study) => State}
   */
  #saveStudy(state, study) {
    if (!this.#stored || state.memory !== "on") return state;
    const written = serializeStudy(study);
    const isStored = written !== null && this.#tryWrite({ ...this.#stored, study: written });
    if (isStored || this.#oversizedStudy === study.id) return state;
    this.#oversizedStudy = study.id;
    return notify(state, { kind: "studyTooLarge" });
  }

  /** @type {(before: State, state: State) => State} */
  #saveGame(before, state) {
    const { language, flipped, lists, progress } = state;
    if (!this.#stored)
      return this.#write(state, { epoch: newId(), language, flipped, lists, progress, ...gameOf(state) });
    const changes = changesToStore(before, state, this.#isBehind);
    if (changes.round) this.#isBehind = false;
    if (Object.keys(changes).length === 0) return state;
    this.#unwritten = { ...this.#unwritten, ...changes };
    return this.#write(state, this.#stored);
  }

  /**
   * The save that follows does the writing. Data that cannot be read stays in the way.
   * @type {(state: State) => State}
   */
  turnOn(state) {
    const { memory } = state;
    return memory === "damaged" || memory === "newer"
      ? notify(state, { kind: memory })
      : { ...state, memory: "on" };
  }

  /** @type {(state: State) => State} */
  erase(state) {
    try {
      this.#store.erase();
    } catch {
      return failed(state, "refused");
    }
    this.#text = null;
    return notify(this.#forget(state), { kind: "erased" });
  }

  /**
   * The stored data is gone. Its names, progress and study leave this tab too, or a later save would store them again.
   * @type {(state: State) => State}
   */
  #forget(state) {
    const lists = withoutEntries(state.lists, this.#stored?.lists ?? {});
    const progress = withoutProgress(state.progress, this.#stored?.progress ?? NO_PROGRESS);
    this.#stored = null;
    this.#unwritten = {};
    this.#isBehind = false;
    const studies = state.studies.filter(({ id }) => id !== this.#restoredStudy);
    return { ...state, lists, progress, studies, memory: "off" };
  }

  /**
   * Writes this tab's lists, progress and changes over `base`.
   * @type {(state: State, base: Stored) => State}
   */
  #write(state, base) {
    const stored = { ...base, ...this.#unwritten, lists: state.lists, progress: state.progress };
    if (this.#tryWrite(stored)) return { ...state, memory: "on" };
    // The store may have filled up since the study was written, and the rest matters more.
    if (stored.study && this.#tryWrite({ ...stored, study: undefined }))
      return notify({ ...state, memory: "on" }, { kind: "studyTooLarge" });
    const told = failed(state, "refused");
    // With nothing stored, remembering never came on.
    return this.#stored ? told : { ...told, memory: "off" };
  }

  /**
   * Returns whether the store took the data.
   * @param {Stored} stored
   */
  #tryWrite(stored) {
    const text = encode(stored);
    try {
      this.#store.write(text);
    } catch {
      return false;
    }
    [this.#text, this.#stored, this.#unwritten] = [text, stored, {}];
    return true;
  }
}
