/** What a client may do. mosquitto.acl states the rule on topics for Mosquitto. */

/** @import { ConnectPacket } from "aedes" */
import { CHANNEL_NAME, MAX_MESSAGE_BYTES, topicsOf } from "../www/js/relay/topics.js";

const LOOPBACK = /^(::1$|(::ffff:)?127\.)/;

/**
 * The address that a client's limits count against. Loopback has none, since it is the host's own machine or a proxy.
 * Only there is X-Real-IP believed, by which a proxy names its client.
 * @param {import("node:http").IncomingMessage} request
 */
export function limitedAddress({ socket: { remoteAddress = "unknown" }, headers }) {
  return LOOPBACK.test(remoteAddress) ? headers["x-real-ip"]?.toString() : remoteAddress;
}

/**
 * A browser names the page that opens a WebSocket, and only the relay's own host may. Any other program could claim
 * what it likes, so it need not claim anything.
 * @param {import("node:http").IncomingHttpHeaders} headers
 */
export function isOwnOrigin({ origin, host = "" }) {
  if (origin === undefined) return true;
  try {
    const page = new URL(origin);
    return page.host === new URL(`${page.protocol}//${host}`).host;
  } catch {
    return false;
  }
}

/** @type {(channel: string, topic: string) => boolean} */
export const mayUse = (channel, topic) => Object.values(topicsOf(channel)).includes(topic);

/**
 * A higher QoS would need queues.
 * @param {string} channel
 * @param {{ topic: string, payload: string | Buffer, qos?: number, retain?: boolean }} message
 */
export const mayPublish = (channel, { topic, payload, qos, retain }) =>
  mayUse(channel, topic) &&
  payload.length <= MAX_MESSAGE_BYTES &&
  !qos &&
  (!retain || topic === topicsOf(channel).game);

/** @param {ConnectPacket} packet */
export const mayConnect = ({ username = "", clean, will }) =>
  CHANNEL_NAME.test(username) && Boolean(clean) && (!will || (mayPublish(username, will) && !will.retain));
