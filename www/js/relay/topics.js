/** What the page and a relay agree on. relay/mosquitto.acl states the same rules for Mosquitto. */

/** The largest payload of a message. The longest game, with its clock and names, fits with room to spare. */
export const MAX_MESSAGE_BYTES = 32_768;

/** A channel's name is derived from its link's secret. A client gives it as its MQTT user name. */
export const CHANNEL_NAME = /^[\da-f]{32}$/;

/**
 * The only topics that a channel's clients may use. The last message on `game` is retained, and `presence` has none.
 * @param {string} channel
 */
export const topicsOf = (channel) => ({
  game: `tic-tac-toe/${channel}/game`,
  presence: `tic-tac-toe/${channel}/presence`,
});
