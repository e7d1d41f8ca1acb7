/** One connection to an MQTT broker, over WebSocket. */

/** @import { Connect } from "./session.js" */
import mqtt from "mqtt";
import { randomHex } from "./envelope.js";
import { topicsOf } from "./topics.js";

/** A broker takes a client for gone after one and a half times this. */
const KEEPALIVE_SECONDS = 10;

/**
 * MQTT.js declares its payloads as Node's buffers, and takes any bytes.
 * @param {Uint8Array} bytes
 */
const payloadOf = (bytes) => /** @type {Buffer} */ (bytes);

/** @type {(url: string) => Connect} */
export const connectTo =
  (url) =>
  ({ channel, will, onOpen, onMessage, onClose }) => {
    const topics = topicsOf(channel);
    const client = mqtt.connect(url, {
      clientId: randomHex(11),
      username: channel,
      keepalive: KEEPALIVE_SECONDS,
      // The session reconnects, with a new will.
      reconnectPeriod: 0,
      will: { topic: topics.presence, payload: payloadOf(will), qos: 0, retain: false },
    });
    let isClosed = false;
    const fail = () => isClosed || onClose();
    client.on("connect", () =>
      client.subscribe(Object.values(topics), (error) => (error ? fail() : isClosed || onOpen())),
    );
    client.on("message", (topic, message) => {
      if (!isClosed) onMessage(topic === topics.game ? "game" : "presence", message);
    });
    client.on("error", fail);
    client.on("close", fail);
    return {
      publish: (topic, message) =>
        client.publish(topics[topic], payloadOf(message), { retain: topic === "game" }),
      close() {
        isClosed = true;
        // With no DISCONNECT, the broker publishes the will.
        client.end(true);
      },
    };
  };
