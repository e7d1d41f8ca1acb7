/** What both brokers promise. */

import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";
import { MAX_MESSAGE_BYTES, topicsOf } from "../../www/js/relay/topics.js";
import { BROKERS, isListening, newScope } from "./support/brokers.js";
import { connect, join, newChannel } from "./support/client.js";

for (const [name, start] of Object.entries(BROKERS)) {
  describe(name, () => {
    const scope = newScope();
    let broker;
    before(async () => {
      broker = await start(scope);
    });
    after(scope.end);

    it("delivers a burst on both topics to the sender and the opponent, whole and in order", async (t) => {
      const channel = newChannel();
      const [mover, opponent] = [await join(t, broker, channel), await join(t, broker, channel)];
      const texts = Array.from({ length: 60 }, (_, index) => `burst ${index}`.padEnd(1536));
      for (const [index, text] of texts.entries()) {
        mover.client.publish(index % 2 ? mover.topics.presence : mover.topics.game, text, {
          retain: index % 2 === 0,
        });
      }
      for (const player of [mover, opponent]) {
        await player.receive(texts.at(-1));
        assert.deepEqual(
          player.received.map(({ text }) => text).filter((text) => text.startsWith("burst")),
          texts,
        );
      }
    });

    it("delivers the retained game before the echo of a hello", async (t) => {
      const channel = newChannel();
      const mover = await join(t, broker, channel);
      await mover.move("first");
      await mover.move("second");
      await mover.client.endAsync();
      for (const watcher of await Promise.all(Array.from({ length: 30 }, () => join(t, broker, channel)))) {
        assert.deepEqual(
          watcher.received.filter(({ topic }) => topic === watcher.topics.game),
          [{ topic: watcher.topics.game, text: "second", retain: true }],
        );
      }
    });

    it("carries the largest message, and not a byte more", async (t) => {
      const channel = newChannel();
      const mover = await join(t, broker, channel);
      const largest = "x".repeat(MAX_MESSAGE_BYTES);
      await mover.move(largest);
      mover.client.publish(topicsOf(channel).game, `${largest}x`, { retain: true });
      await mover.hello().catch(() => {});
      assert.deepEqual((await join(t, broker, channel)).games(), [largest]);
    });

    it("publishes the will of a client that vanishes", async (t) => {
      const channel = newChannel();
      const [leaver, opponent] = await Promise.all([join(t, broker, channel), join(t, broker, channel)]);
      leaver.webSocket.terminate();
      await opponent.receive("gone");
    });

    it("lets nobody read or write another channel, whatever user name they give", async (t) => {
      const channel = newChannel();
      const player = await join(t, broker, channel);
      await player.move("before");
      const { game, presence } = player.topics;
      const filters = [game, presence, "#", "tic-tac-toe/+/game", "$SYS/#", `$share/all/${game}`];
      const names = [
        newChannel(),
        "+",
        "#",
        `${channel}/game`,
        `../${channel}`,
        channel.slice(1),
        "",
        undefined,
      ];
      // A broker may close the connection at any of these steps.
      const attempts = await Promise.allSettled(
        names.map(async (username) => {
          const stranger = await connect(t, broker, newChannel(), { username, will: undefined });
          await stranger.subscribe(filters);
          return stranger;
        }),
      );
      const strangers = attempts.flatMap(({ value }) => value ?? []);
      assert.equal(attempts[0].status, "fulfilled");
      await player.move("after");
      await Promise.allSettled(
        strangers.map((stranger) => {
          stranger.client.publish(game, "forged", { retain: true });
          // The answer to this comes after all that the broker had to do before.
          return stranger.subscribe("anything");
        }),
      );
      await player.hello();
      assert.deepEqual(
        strangers.flatMap(({ received }) => received),
        [],
      );
      assert.deepEqual(player.games(), ["before", "after"]);
      assert.deepEqual((await join(t, broker, channel)).games(), ["after"]);
    });

    it("publishes no will on another channel", async (t) => {
      const player = await join(t, broker);
      const will = { topic: player.topics.game, payload: "forged" };
      const stranger = await connect(t, broker, newChannel(), { will }).catch(() => undefined);
      stranger?.client.publish("breaks/the/protocol/#", "");
      await stranger?.closed;
      await player.hello();
      assert.deepEqual(player.games(), []);
    });

    it("closes the connection of a client that publishes above QoS 0", async (t) => {
      const player = await join(t, broker);
      player.client.publish(player.topics.game, "queued", { qos: 1 });
      await player.closed;
      assert.deepEqual(player.games(), []);
    });

    // Only Linux has a second loopback address to try.
    it("listens on 127.0.0.1 alone", { skip: process.platform !== "linux" }, async () => {
      assert.equal(await isListening(broker.port, "127.0.0.2"), false);
    });

    it("keeps a game through a restart", async (t) => {
      const channel = newChannel();
      await (await join(t, broker, channel)).move("kept");
      await broker.restart();
      assert.deepEqual((await join(t, broker, channel)).games(), ["kept"]);
      await broker.restart({ signal: "SIGKILL" });
      assert.deepEqual((await join(t, broker, channel)).games(), ["kept"]);
      await broker.restart({ keepsStore: false });
      assert.deepEqual((await join(t, broker, channel)).games(), []);
    });
  });
}
