/** The last message of each game, for whoever is away. */

/** @import { Limits } from "./limits.js" */
/** @import { Store } from "./store.js" */
import { Tally } from "./counting.js";

const DAY_MS = 86_400_000;

export class RetainedGames {
  /**
   * A game counts against the address that began it. Addresses are not stored, so a restart clears those counts.
   * @type {Map<string, { message: Buffer, time: number, address?: string }>}
   */
  #games = new Map();
  #perAddress = new Tally();
  #limits;
  #store;

  /**
   * @param {Limits} limits
   * @param {Store} [store]
   */
  constructor(limits, store) {
    this.#limits = limits;
    this.#store = store;
    for (const { channel, ...game } of store?.load() ?? []) this.#games.set(channel, game);
    this.expire();
  }

  /** @param {string} channel */
  get(channel) {
    return this.#games.get(channel)?.message;
  }

  /**
   * Returns false if there is no room for a new game. An empty message deletes the game, as MQTT specifies.
   * @param {string} channel
   * @param {Buffer} message
   * @param {string | undefined} address
   */
  keep(channel, message, address) {
    if (message.length === 0) {
      this.#forget(channel);
      this.#store?.remove(channel);
      return true;
    }
    const game = this.#games.get(channel);
    if (!game) {
      if (this.#games.size >= this.#limits.retainedGames) return false;
      if (this.#perAddress.of(address) >= this.#limits.retainedGamesPerAddress) return false;
      this.#perAddress.add(address, 1);
    }
    // The message is a view of a larger buffer, which a copy lets go.
    const copy = Buffer.alloc(message.length, message);
    this.#games.set(channel, { message: copy, time: Date.now(), address: game ? game.address : address });
    this.#store?.write(channel, message);
    return true;
  }

  expire() {
    const oldest = Date.now() - this.#limits.retainedDays * DAY_MS;
    for (const [channel, { time }] of this.#games) if (time < oldest) this.#forget(channel);
    this.#store?.removeOlderThan(oldest);
  }

  /** @param {string} channel */
  #forget(channel) {
    this.#perAddress.add(this.#games.get(channel)?.address, -1);
    this.#games.delete(channel);
  }
}
