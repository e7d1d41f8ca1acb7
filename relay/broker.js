/** Aedes, set up to carry games and nothing else. */

/** @import { Client } from "aedes" */
/** @import { Duplex } from "node:stream" */
/** @import { Limits } from "./limits.js" */
/** @import { RetainedGames } from "./retained.js" */
import { randomUUID } from "node:crypto";
import { Aedes } from "aedes";
import { topicsOf } from "../www/js/relay/topics.js";
import { mayConnect, mayPublish, mayUse } from "./access.js";
import { Rate, Tally } from "./counting.js";

const SWEEP_MS = 600_000;

/**
 * Retention is done here, in step with delivery, because Aedes does it asynchronously. There a retained message can
 * reach a new subscriber after the echo of its first publication, and a live one is dropped as a duplicate if the
 * sender's next message overtakes it.
 * @param {Limits} limits
 * @param {RetainedGames} retained
 */
export async function startBroker(limits, retained) {
  /** @type {WeakMap<Client, { address?: string, channel?: string }>} */
  const visitors = new WeakMap();
  const perChannel = new Tally();
  /** @type {Map<string, Rate>} */
  const deliveries = new Map();

  /** @type {(address: string | undefined, channel: string) => boolean} */
  function takeDeliveries(address, channel) {
    if (address === undefined) return true;
    const rate =
      deliveries.get(address) ?? new Rate(limits.deliveriesPerSecondPerAddress, limits.burstSeconds);
    deliveries.set(address, rate);
    return rate.take(perChannel.of(channel));
  }

  const aedes = await Aedes.createBroker({
    // With a limit, messages would queue, and a retained one could overtake them.
    concurrency: 0,
    connectTimeout: limits.secondsToConnect * 1000,
    keepaliveLimit: limits.keepaliveSeconds,

    preConnect(client, packet, done) {
      if (mayConnect(packet)) visitors.set(client, { ...visitors.get(client), channel: packet.username });
      // Whoever gave another client's id would disconnect that client. No session outlives its connection anyway.
      packet.clientId = randomUUID();
      done(null, true);
    },

    authenticate: (client, _name, _password, done) => done(null, Boolean(visitors.get(client)?.channel)),

    authorizeSubscribe(client, subscription, done) {
      const channel = visitors.get(client)?.channel;
      done(null, channel && mayUse(channel, subscription.topic) ? subscription : null);
    },

    // MQTT 3.1.1 can refuse a publication only by closing the connection, which an error here does.
    authorizePublish(client, packet, done) {
      const { address, channel } = (client && visitors.get(client)) ?? {};
      const isAccepted =
        channel &&
        mayPublish(channel, packet) &&
        takeDeliveries(address, channel) &&
        (!packet.retain || retained.keep(channel, /** @type {Buffer} */ (packet.payload), address));
      packet.retain = false;
      done(isAccepted ? null : new Error("The publication is refused"));
    },
  });

  aedes.on("client", (client) => perChannel.add(visitors.get(client)?.channel, 1));
  aedes.on("clientDisconnect", (client) => perChannel.add(visitors.get(client)?.channel, -1));
  aedes.on("subscribe", (subscriptions, client) => {
    const channel = visitors.get(client)?.channel ?? "";
    const [topic, payload] = [topicsOf(channel).game, retained.get(channel)];
    if (payload && subscriptions.some((subscription) => subscription.topic === topic)) {
      client.publish({ cmd: "publish", topic, payload, qos: 0, retain: true, dup: false }, () => {});
    }
  });

  const sweeps = setInterval(() => {
    retained.expire();
    for (const [address, rate] of deliveries) if (rate.isFull()) deliveries.delete(address);
  }, SWEEP_MS);

  return {
    /** @type {(stream: Duplex, address: string | undefined) => void} */
    accept: (stream, address) => void visitors.set(aedes.handle(stream), { address }),
    /** @returns {Promise<void>} */
    close() {
      clearInterval(sweeps);
      return new Promise((resolve) => aedes.close(resolve));
    },
  };
}
