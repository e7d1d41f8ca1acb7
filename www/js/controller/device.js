/**
 * What the device keeps: the profile and the games. A change that the database has not yet taken, or has refused,
 * is held in memory. Reading takes it into account, and the next write tries it again.
 */

/** @import { Batch, Database } from "../adapters/database.js" */
/** @import { SavedGame, WholeGame } from "../logic/saved-game.js" */
/** @import { StorageFault } from "../logic/state.js" */
/** @import { GameChange } from "../storage/changes.js" */
/** @import { Rows } from "../storage/profile.js" */
import { isUnfinished } from "../logic/saved-game.js";
import { readDetails, readGame, writeGame } from "../storage/games.js";
import { changedRows } from "../storage/profile.js";
import { ifSound } from "../storage/shapes.js";

/**
 * A game to store, if any, and the keys that go once it is stored.
 * @typedef {{ whole: WholeGame | null, deleted: string[], hasFailed?: boolean }} Unwritten
 */

/** @type {(error: unknown) => StorageFault} */
function faultOf(error) {
  const name = error instanceof DOMException ? error.name : "";
  return name === "QuotaExceededError" ? "full" : name === "VersionError" ? "newer" : "blocked";
}

/** @type {(changes: Unwritten[]) => Batch} */
const batchOf = (changes) => ({
  deleted: changes.flatMap(({ whole, deleted }) => deleted.filter((key) => key !== whole?.game.key)),
  games: changes.flatMap(({ whole }) =>
    whole ? { game: writeGame(whole.game), details: whole.details } : [],
  ),
});

/** @type {(change: GameChange) => Unwritten} */
const unwrittenOf = ({ whole, replaces }) => ({ whole, deleted: replaces === null ? [] : [replaces] });

export class Device {
  /** Hears when a write fails or the games cannot be read, and with null when everything has been written. */
  onOutcome = (/** @type {StorageFault | null} */ _fault) => {};
  /** @type {Rows} */
  #rows = new Map();
  /** @type {Set<Unwritten>} */
  #games = new Set();
  #writes = 0;
  #database;

  /** @param {Database} database */
  constructor(database) {
    this.#database = database;
  }

  /** @returns {Promise<Rows>} */
  async rows() {
    const writes = this.#writes;
    const stored = await this.#database.rows().catch(() => new Map());
    // What was written meanwhile is missing from this reading.
    if (writes !== this.#writes) return this.rows();
    return changedRows(stored, this.#rows);
  }

  /**
   * A damaged game is passed over, and stays in the store.
   * @type {(reading: Promise<unknown[]>, isWanted?: (game: SavedGame) => boolean) => Promise<SavedGame[]>}
   */
  async #withUnwritten(reading, isWanted = () => true) {
    const stored = (await reading.catch(() => [])).flatMap((value) => ifSound(() => readGame(value)) ?? []);
    const games = new Map(stored.map((game) => [game.key, game]));
    for (const { whole, deleted } of this.#games) {
      for (const key of deleted) games.delete(key);
      if (whole && isWanted(whole.game)) games.set(whole.game.key, whole.game);
    }
    return [...games.values()];
  }

  games() {
    const reading = this.#database.games();
    reading.catch((error) => this.onOutcome(faultOf(error)));
    return this.#withUnwritten(reading);
  }

  /** @type {(field: "id" | "position", value: string) => Promise<SavedGame[]>} */
  gamesWith(field, value) {
    return this.#withUnwritten(this.#database.gamesWith(field, value), (game) => game[field] === value);
  }

  async lastUnfinished() {
    const games = await this.#withUnwritten(this.#database.lastUnfinished(), isUnfinished);
    return games.sort((a, b) => b.at - a.at)[0] ?? null;
  }

  /** @type {(games: SavedGame[]) => Promise<WholeGame[]>} */
  async withDetails(games) {
    const unwritten = new Map(Array.from(this.#games, ({ whole }) => [whole?.game.key, whole?.details]));
    const stored = await this.#database.details(games.map(({ key }) => key)).catch(() => []);
    return games.map((game, index) => ({
      game,
      details: unwritten.get(game.key) ?? ifSound(() => readDetails(stored[index])),
    }));
  }

  /**
   * Each game has a transaction of its own, so one that does not fit cannot stop the rest.
   * @type {(rows: Rows, changes: GameChange[]) => Promise<boolean>}
   */
  async write(rows, changes) {
    if (rows.size === 0 && changes.length === 0) return true;
    this.#writes++;
    const due = changes.map((change) => this.#hold(unwrittenOf(change)));
    const retries = [...this.#games].filter(({ hasFailed }) => hasFailed);
    // New changes go before retries, since a deletion among them may make room.
    const games = [...due, ...retries].map((change) => this.#writeGame(change));
    const isWritten = (await Promise.all([...games, this.#writeRows(rows)])).every(Boolean);
    if (this.#games.size === 0 && this.#rows.size === 0) this.onOutcome(null);
    return isWritten;
  }

  /**
   * A change takes over from an unwritten one whose game it replaces.
   * @param {Unwritten} change
   */
  #hold(change) {
    for (const earlier of this.#games) {
      const key = earlier.whole?.game.key;
      if (key === undefined) earlier.deleted = earlier.deleted.filter((it) => it !== change.whole?.game.key);
      if (key === undefined || (!change.deleted.includes(key) && key !== change.whole?.game.key)) continue;
      if (change.whole?.game.key === key && earlier.whole?.details && !change.whole.details)
        change.whole = { ...change.whole, details: earlier.whole.details };
      change.deleted.push(...earlier.deleted);
      this.#games.delete(earlier);
    }
    this.#games.add(change);
    return change;
  }

  /** @param {Unwritten} change */
  async #writeGame(change) {
    change.hasFailed = false;
    change.hasFailed = !(await this.#attempt(batchOf([change])));
    if (!change.hasFailed) this.#games.delete(change);
    return !change.hasFailed;
  }

  /** @param {Rows} changed */
  async #writeRows(changed) {
    const rows = new Map([...this.#rows, ...changed]);
    if (rows.size === 0) return true;
    this.#rows = rows;
    const isWritten = await this.#attempt({ rows });
    if (isWritten && this.#rows === rows) this.#rows = new Map();
    return isWritten;
  }

  /** @type {(batch: Batch) => Promise<boolean>} */
  #attempt(batch) {
    return this.#database.write(batch).then(
      () => true,
      (error) => {
        this.onOutcome(faultOf(error));
        return false;
      },
    );
  }

  /**
   * Writes many games, all or none. If they are refused, they are not held.
   * @type {(changes: GameChange[]) => Promise<boolean>}
   */
  writeAtOnce(changes) {
    return this.#attempt(batchOf(changes.map(unwrittenOf)));
  }

  /**
   * Stores a row unless the device has one under its key. A failure is left for the next write to report.
   * @param {[string, unknown]} row
   */
  async addRow([key, value]) {
    await this.#database.addRow(key, value).catch(() => {});
  }

  /** Drops what is unwritten. */
  forget() {
    this.#writes++;
    this.#rows = new Map();
    this.#games.clear();
  }

  /**
   * Leaves nothing but these rows.
   * @param {Rows} rows
   */
  async erase(rows) {
    this.forget();
    try {
      await this.#database.write({ rows }, true);
    } catch (error) {
      if (faultOf(error) !== "blocked") this.#database.destroy();
    }
  }
}
