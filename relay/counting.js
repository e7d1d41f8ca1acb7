/** The two kinds of count that the limits need. */

/** A token bucket: it refills steadily, and holds enough for one burst. */
export class Rate {
  #perSecond;
  #burst;
  #left;
  #countedAt = performance.now();

  /**
   * @param {number} perSecond
   * @param {number} burstSeconds
   */
  constructor(perSecond, burstSeconds) {
    this.#perSecond = perSecond;
    this.#burst = perSecond * burstSeconds;
    this.#left = this.#burst;
  }

  /** Uses up an amount, or returns false if that much is not left. */
  take(amount = 1) {
    this.#refill();
    if (amount > this.#left) return false;
    this.#left -= amount;
    return true;
  }

  /** True if it is as good as new, and so can be forgotten. */
  isFull() {
    this.#refill();
    return this.#left === this.#burst;
  }

  #refill() {
    const now = performance.now();
    this.#left = Math.min(this.#burst, this.#left + ((now - this.#countedAt) / 1000) * this.#perSecond);
    this.#countedAt = now;
  }
}

/** A count for each key. It forgets a key whose count is 0, and counts nothing for `undefined`. */
export class Tally {
  /** @type {Map<string | undefined, number>} */
  #counts = new Map();

  /** @param {string | undefined} key */
  of(key) {
    return this.#counts.get(key) ?? 0;
  }

  /**
   * @param {string | undefined} key
   * @param {1 | -1} change
   */
  add(key, change) {
    const count = this.of(key) + change;
    if (count > 0 && key !== undefined) this.#counts.set(key, count);
    else this.#counts.delete(key);
  }
}
