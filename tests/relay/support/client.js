/** A client that uses a relay as the page does. */

import { randomBytes } from "node:crypto";
import mqtt from "mqtt";
import { topicsOf } from "../../../www/js/relay/topics.js";

export const newChannel = () => randomBytes(16).toString("hex");

/** Connects, and subscribes to nothing. `options` replace the page's options for MQTT.js. */
export async function connect(t, { url }, channel, options = {}) {
  const topics = topicsOf(channel);
  const client = mqtt.connect(url, {
    username: channel,
    clientId: newChannel(),
    keepalive: 10,
    reconnectPeriod: 0,
    will: { topic: topics.presence, payload: "gone" },
    ...options,
  });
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
    topics,
    closed,
    received,
    /** The messages on `game` so far. */
    games: () => received.filter(({ topic }) => topic === topics.game).map(({ text }) => text),
    /** Returns the code that the relay grants: 0, or 128 for a refusal. */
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
