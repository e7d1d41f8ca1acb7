/** What both brokers promise. */

import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";
import { MAX_MESSAGE_BYTES, topicsOf } from "../../www/js/relay/topics.js";
import { BROKERS } from "./support/brokers.js";
import { join, newChannel } from "./support/client.js";

for (const [name, start] of Object.entries(BROKERS)) {
  describe(name, () => {
    const cleanUps = [];
    let broker;
    before(async () => {
      broker = await start({ after: (cleanUp) => cleanUps.push(cleanUp) });
    });
    after(async () => {
      for (const cleanUp of cleanUps) await cleanUp();
    });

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

    it("keeps a game through a restart", async (t) => {
      const channel = newChannel();
      await (await join(t, broker, channel)).move("kept");
      await broker.restart();
      assert.deepEqual((await join(t, broker, channel)).games(), ["kept"]);
      await broker.restart({ keepsStore: false });
      assert.deepEqual((await join(t, broker, channel)).games(), []);
    });
  });
}
