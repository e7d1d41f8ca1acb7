/** The device's IndexedDB database, which every tab shares. Each method rejects if the browser refuses. */

/*! The built page includes idb: ISC License, Copyright (c) 2016, Jake Archibald. */

/** @import { IDBPDatabase, openDB } from "idb" */

const NAME = "tic-tac-toe";
const STORES = ["profile", "games", "details"];

/** @typedef {Map<string, unknown>} Rows */

/**
 * What one transaction writes. It reads nothing, so it can be committed before the page is left.
 * @typedef {object} Batch
 * @property {Rows} [rows]
 * @property {string[]} [deleted] The keys of games.
 * @property {{ game: { key: string }, details: object | null }[]} [games] Null details leave the stored ones alone.
 */

/**
 * Version 5 was the first in IndexedDB, and later ones have the same stores.
 * @type {(database: IDBPDatabase, oldVersion: number) => void}
 */
function createStores(database, oldVersion) {
  if (oldVersion > 0) return;
  database.createObjectStore("profile");
  database.createObjectStore("details");
  const games = database.createObjectStore("games", { keyPath: "key" });
  for (const field of ["id", "position", "unfinishedAt"]) games.createIndex(field, field);
}

export class Database {
  /** @type {Promise<IDBPDatabase> | null} */
  #connection = null;
  #channel = new BroadcastChannel(NAME);
  #open;

  /**
   * @param {typeof openDB} open
   * @param {number} version
   */
  constructor(open, version) {
    this.#open = async () => {
      const database = await open(NAME, version, {
        upgrade: createStores,
        // A later release, in another tab, must be able to upgrade it.
        blocking: () => {
          database.close();
          this.#connection = null;
        },
        terminated: () => {
          this.#connection = null;
        },
      });
      return database;
    };
  }

  #connect() {
    this.#connection ??= this.#open().catch((error) => {
      this.#connection = null;
      throw error;
    });
    return this.#connection;
  }

  /** @returns {Promise<Rows>} */
  async rows() {
    const { store } = (await this.#connect()).transaction("profile");
    const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
    return new Map(keys.map((key, index) => [String(key), values[index]]));
  }

  /** @returns {Promise<unknown[]>} */
  async games() {
    return (await this.#connect()).getAll("games");
  }

  /** @type {(field: "id" | "position", value: string) => Promise<unknown[]>} */
  async gamesWith(field, value) {
    return (await this.#connect()).getAllFromIndex("games", field, value);
  }

  /** @returns {Promise<unknown[]>} the latest unfinished game, if there is one */
  async lastUnfinished() {
    const { store } = (await this.#connect()).transaction("games");
    const cursor = await store.index("unfinishedAt").openCursor(null, "prev");
    return cursor ? [cursor.value] : [];
  }

  /** @type {(keys: string[]) => Promise<unknown[]>} */
  async details(keys) {
    const { store } = (await this.#connect()).transaction("details");
    return Promise.all(keys.map((key) => store.get(key)));
  }

  /**
   * Writes all of a batch or none of it.
   * @param {Batch} batch
   * @param {boolean} [clearsFirst]
   */
  async write({ rows = new Map(), deleted = [], games = [] }, clearsFirst = false) {
    const transaction = (await this.#connect()).transaction(STORES, "readwrite");
    const store = (/** @type {string} */ name) => transaction.objectStore(name);
    /** @type {Promise<unknown>[]} */
    const requests = clearsFirst ? STORES.map((name) => store(name).clear()) : [];
    try {
      for (const [key, value] of rows)
        requests.push(value === undefined ? store("profile").delete(key) : store("profile").put(value, key));
      for (const key of deleted) requests.push(store("games").delete(key), store("details").delete(key));
      for (const { game, details } of games) {
        requests.push(store("games").put(game));
        if (details) requests.push(store("details").put(details, game.key));
      }
      transaction.commit();
    } catch (error) {
      transaction.abort();
      requests.unshift(Promise.reject(error));
    }
    // The transaction's own error names the cause, where each request only says that it was aborted.
    await Promise.all([transaction.done, ...requests]).catch((error) =>
      Promise.reject(transaction.error ?? error),
    );
    this.#channel.postMessage(null);
  }

  /**
   * Writes a row of the profile unless there is one, so that of two tabs only the first does.
   * @type {(key: string, value: unknown) => Promise<void>}
   */
  async addRow(key, value) {
    const { store, done } = (await this.#connect()).transaction("profile", "readwrite");
    await Promise.all([store.count(key).then((count) => count > 0 || store.put(value, key)), done]);
  }

  /** For data of a later release, which this one cannot open. */
  destroy() {
    indexedDB.deleteDatabase(NAME);
  }

  /** @param {() => void} changed Called when another tab may have written. */
  watch(changed) {
    const whenInView = () => document.hidden || changed();
    this.#channel.onmessage = changed;
    // A tab that the browser had put to sleep may have missed messages.
    document.addEventListener("visibilitychange", whenInView);
  }
}

/** Asks the browser never to clear the storage by itself. Firefox would ask the player, so there it does nothing. */
export function askToPersist() {
  if (!/\bGecko\/\d/.test(navigator.userAgent)) navigator.storage?.persist().catch(() => false);
}
