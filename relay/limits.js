/** What the embedded relay allows. docs/relay.md has these as a table. */

const DEFAULT_LIMITS = {
  connections: 4_000,
  connectionsPerAddress: 200,
  packetsPerSecond: 20,
  bytesPerSecond: 100_000,
  /** A message counts once for each connection to its channel, because that is the work that it causes. */
  deliveriesPerSecondPerAddress: 2_000,
  /** A client may use this many seconds' worth of each rate at once. */
  burstSeconds: 10,
  /** What may wait in memory for a client that reads slowly. */
  unreadBytes: 262_144,
  secondsToConnect: 10,
  keepaliveSeconds: 60,
  retainedGames: 10_000,
  retainedGamesPerAddress: 500,
  retainedDays: 30,
};

/** @typedef {typeof DEFAULT_LIMITS} Limits */

/**
 * @param {Partial<Limits>} [overrides]
 * @returns {Limits}
 */
export function limitsWith(overrides = {}) {
  for (const [name, value] of Object.entries(overrides)) {
    if (!Object.hasOwn(DEFAULT_LIMITS, name)) {
      throw new Error(`"${name}" is not a limit. The limits are ${Object.keys(DEFAULT_LIMITS).join(", ")}.`);
    }
    if (!Number.isInteger(value) || value < 1) {
      throw new Error(`The limit ${name} must be a whole number above 0, not ${JSON.stringify(value)}.`);
    }
  }
  return { ...DEFAULT_LIMITS, ...overrides };
}
