/** Takes up where the player left off, saves what each action changes, and takes in what other tabs have saved. */

/** @import { Slot } from "../adapters/web-storage.js" */
/** @import { State } from "../logic/state.js" */
/** @import { Migrated } from "../storage/migration.js" */
/** @import { Profile, Rows } from "../storage/profile.js" */
/** @import { Device } from "./device.js" */
import { deal } from "../logic/settings.js";
import { activeRound, firstState, noteStorageFault, notify } from "../logic/state.js";
import { gameChanges } from "../storage/changes.js";
import { writeOpenRun } from "../storage/fields.js";
import { migrate } from "../storage/migration.js";
import {
  changedRows,
  mergeProfiles,
  profileChanges,
  readProfile,
  readSettings,
  settingsRow,
} from "../storage/profile.js";
import { ifSound, integer } from "../storage/shapes.js";
import { restoreTab, writePractice } from "../storage/tab.js";
import { TabKeeper } from "./tab-keeper.js";

/** The row with the run that an earlier version had open. New tabs start from it until one of them has played. */
const CARRIED = "carried";
const ERASED_AT = "erasedAt";

/** @type {(rows: Rows) => number} */
const erasedAtIn = (rows) => ifSound(() => integer(rows.get(ERASED_AT))) ?? 0;

export class Keeper {
  /** Hears whenever something has been saved that would be a pity to lose. */
  onWorthKeeping = () => {};
  /** Hears when this tab or another has erased everything. */
  onErased = () => {};
  /**
   * The profile as the device has it, as far as this tab knows.
   * @type {Profile}
   */
  #profile = readProfile(new Map());
  /** The id of the round that was carried over from an earlier version. */
  #carriedRound = "";
  #isErasing = false;
  /** Until the device has answered, the profile and friends' games are not written: it may know better. */
  #isAnswered = false;
  #device;
  #tab;
  #earlier;

  /**
   * @param {Device} device
   * @param {{ tab: Slot, study: Slot, earlier: Slot }} slots
   */
  constructor(device, slots) {
    this.#device = device;
    this.#tab = new TabKeeper(slots);
    this.#earlier = slots.earlier;
  }

  /**
   * `isResumed` says that the tab has its own state back, and needs nothing from the address.
   * @param {Rows | null} answer The device's rows, or null if it is slow to answer.
   * @returns {{ state: State, isResumed: boolean }}
   */
  start(answer) {
    const stored = answer ?? new Map();
    this.#isAnswered = answer !== null;
    const text = this.#earlier.read();
    const migrated = text === null ? null : migrate(text);
    const rows = migrated && migrated !== "damaged" ? this.#takeOver(migrated, stored) : stored;
    this.#profile = readProfile(rows);
    const first = firstState();
    const settings = readSettings(rows) ?? first.settings;
    const fresh = { ...first, ...mergeProfiles(this.#profile, first), settings, round: deal(settings, []) };
    const carried = restoreTab(fresh, rows.get(CARRIED));
    this.#carriedRound = carried?.round.id ?? "";

    const own = this.#tab.restore(fresh, erasedAtIn(rows));
    const state = own?.state ?? carried ?? fresh;
    if (!own) this.#tab.startFrom(state);
    const told = migrated === "damaged" ? noteStorageFault(state, "damaged") : state;
    return { state: told, isResumed: own !== null && !own.followsAddress };
  }

  /**
   * The earlier version's data is removed only once the device has all of it.
   * @type {(migrated: Migrated, stored: Rows) => Rows}
   */
  #takeOver({ profile, games, open, practice }, stored) {
    const known = readProfile(stored);
    const rows = new Map([
      ...profileChanges(known, { ...mergeProfiles(known, profile), keepsTop10: profile.keepsTop10 }),
      settingsRow(open.settings),
      [CARRIED, { ...writeOpenRun(open), practice: practice && writePractice(practice), views: [] }],
    ]);
    const changes = games.map((whole) => ({ whole, replaces: null }));
    this.#device.write(rows, changes).then((isWritten) => isWritten && this.#earlier.write(null));
    return changedRows(stored, rows);
  }

  /** @type {(before: State, state: State) => State} */
  save(before, state) {
    if (this.#isErasing) {
      this.#isErasing = false;
      return state;
    }
    const rows = this.#isAnswered ? profileChanges(this.#profile, state) : new Map();
    // A friend's game replaces the version that the device has, which need not be this tab's last.
    const games = gameChanges({ ...before, progress: this.#profile.progress }, state).filter(
      ({ whole }) => this.#isAnswered || whole?.game.origin !== "friend",
    );
    if (games.length > 0 || [...rows.keys()].some((key) => key.includes("/"))) this.onWorthKeeping();
    this.#profile = state;
    // A link's settings are not the player's choice.
    if (state.settings !== before.settings && !state.round.linked) rows.set(...settingsRow(state.settings));
    const hasPlayed = before.round !== state.round || activeRound(before) !== activeRound(state);
    if (hasPlayed && before.round.id === this.#carriedRound) {
      rows.set(CARRIED, undefined);
      this.#carriedRound = "";
    }
    this.#device.write(rows, games);
    return this.#tab.save(state) ? state : noteStorageFault(state, "tab");
  }

  /**
   * An action that takes in the device's rows. The next save writes what only this tab has.
   * @type {(state: State, rows: Rows) => State}
   */
  catchUp(state, rows) {
    if (erasedAtIn(rows) > this.#tab.since) return this.#startAfresh(state, erasedAtIn(rows));
    this.#profile = readProfile(rows);
    this.#isAnswered = true;
    return { ...state, ...mergeProfiles(this.#profile, state) };
  }

  /**
   * Erases everything, and returns the action that shows so. The time of the erasure is all that stays, and tells
   * other tabs to drop their own state too.
   * @returns {Promise<(state: State) => State>}
   */
  async erase() {
    const erasedAt = Math.max(Date.now(), this.#tab.since + 1);
    this.#earlier.write(null);
    await this.#device.erase(new Map([[ERASED_AT, erasedAt]]));
    return (state) => this.#startAfresh(state, erasedAt);
  }

  /** @type {(state: State, erasedAt: number) => State} */
  #startAfresh({ storageFaults, hasRelay }, erasedAt) {
    const state = {
      ...firstState(),
      hasRelay,
      storageFaults: storageFaults.filter((it) => it === "blocked" || it === "tab"),
    };
    this.#device.forget();
    this.onErased();
    this.#profile = state;
    this.#carriedRound = "";
    this.#isErasing = true;
    this.#tab.clear(erasedAt);
    this.#tab.startFrom(state);
    return notify(state, { kind: "erased" });
  }
}
