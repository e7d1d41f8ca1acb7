/** Measures the time that passes for the player, whatever happens to the system's clock or to the tab. */

/** @import { Thinking } from "../logic/clock.js" */

const readClocks = () => ({
  steady: Math.round(performance.now()),
  wall: Date.now(),
  isHidden: document.hidden,
});

export class Stopwatch {
  #last = readClocks();
  #alarm = 0;
  #ring;

  /** @param {() => void} ring Called at the alarm. While one is set, also when the tab is hidden, shown or left. */
  constructor(ring) {
    this.#ring = ring;
  }

  /**
   * Hands over the time since the last lap, which counts again if `use` throws.
   *
   * `performance.now` ignores changes of the system's clock, but may stand still while
   * the device sleeps. A tab is hidden then, so only in a hidden tab does a longer time by the system's clock count.
   * @type {<T>(use: (lap: Thinking) => T) => T}
   */
  lap(use) {
    const [before, now] = [this.#last, readClocks()];
    const steady = now.steady - before.steady;
    const result = use({
      ms: before.isHidden ? Math.max(steady, now.wall - before.wall) : steady,
      at: now.wall,
    });
    this.#last = now;
    return result;
  }

  /** @param {number | null} ms Null takes the alarm away, and leaves nothing running. */
  setAlarm(ms) {
    clearTimeout(this.#alarm);
    const method = ms === null ? "removeEventListener" : "addEventListener";
    document[method]("visibilitychange", this.#ring);
    window[method]("pagehide", this.#ring);
    if (ms !== null) this.#alarm = window.setTimeout(this.#ring, ms);
  }
}
