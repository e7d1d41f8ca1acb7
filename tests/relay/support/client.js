/** A client that uses a relay as the page does. */

import { randomBytes } from "node:crypto";
import mqtt from "mqtt";
import { WebSocket } from "ws";
import { topicsOf } from "../../../www/js/relay/topics.js";

export const newChannel = () => randomBytes(16).toString("hex");

/** Connects, and subscribes to nothing. `headers` go in the handshake, and the rest replaces the page's options for MQTT.js. */
export async function connect(t, { url }, channel, { headers, ...options } = {}) {
  const topics = topicsOf(channel);
  const client = mqtt.connect(url, {
    username: channel,
    clientId: newChannel(),
    keepalive: 10,
    reconnectPeriod: 0,
    will: { topic: topics.presence, payload: "gone" },
    // This is the transport that MQTT.js uses in a browser, which sends a packet as one frame.
    forceNativeWebSocket: true,
    createWebsocket: (url, protocols) => new WebSocket(url, protocols, { headers }),
    ...options,
  });
  client.setMaxListeners(0);
  t.after(() => client.end(true));
  const closed = new Promise((resolve) => client.on("close", resolve));
  const whileOpen = (promise) =>
    Promise.race([promise, closed.then(() => Promise.reject(new Error("The relay closed the connection")))]);
  await whileOpen(new Promise((resolve, reject) => client.on("connect", resolve).on("error", reject)));

  const received = [];
  client.on("message", (topic, payload, { retain }) =>
    received.push({ topic, text: String(payload), retain }),
  );
  const visitor = {
    client,
    webSocket: client.stream.socket,
    topics,
    closed,
    received,
    /** The messages on `game` so far. */
    games: () => received.filter(({ topic }) => topic === topics.game).map(({ text }) => text),
    /** Returns the code that the relay grants the first topic: 0, or 128 for a refusal. */
    subscribe: (topic) =>
      whileOpen(
        new Promise((resolve) =>
          client.subscribe(topic, (_error, _list, ack) => ack && resolve(ack.granted[0])),
        ),
      ),
    /** Waits until a message has arrived. */
    async receive(text) {
      while (!received.some((message) => message.text === text)) {
        await whileOpen(new Promise((resolve) => client.once("message", resolve)));
      }
    },
    /** Publishes a game, and waits for its echo. */
    move(text) {
      client.publish(topics.game, text, { retain: true });
      return visitor.receive(text);
    },
    /** Once its echo is back, so is all that the relay had to send before. */
    hello() {
      const text = `hello ${newChannel()}`;
      client.publish(topics.presence, text);
      return visitor.receive(text);
    },
  };
  return visitor;
}

/** Connects, subscribes to the channel's topics, and says hello. */
export async function join(t, broker, channel = newChannel(), options = {}) {
  const visitor = await connect(t, broker, channel, options);
  await visitor.subscribe(Object.values(visitor.topics));
  await visitor.hello();
  return visitor;
}
