/** What only the embedded relay refuses. */

import assert from "node:assert/strict";
import { once } from "node:events";
import { test } from "node:test";
import fc from "fast-check";
import { WebSocket } from "ws";
import { limitedAddress } from "../../relay/access.js";
import { Rate } from "../../relay/counting.js";
import { limitsWith } from "../../relay/limits.js";
import { checkPacketSizes } from "../../relay/packet-sizes.js";
import { MAX_MESSAGE_BYTES, topicsOf } from "../../www/js/relay/topics.js";
import { attach, from } from "./support/attached.js";
import { connect, join, newChannel } from "./support/client.js";

const CLOSED = /closed the connection/;

/** The HTTP status of a handshake. */
function handshake(t, url, options) {
  const webSocket = new WebSocket(url, "mqtt", options);
  t.after(() => webSocket.terminate());
  return once(webSocket, "open").then(
    () => 101,
    ({ message }) => Number(message.match(/response: (\d+)/)?.[1]),
  );
}

const digitsOf = (size) => (size < 128 ? [size] : [128 + (size % 128), ...digitsOf(size >> 7)]);
const header = (type, size) => [type, ...digitsOf(size)];

test("a page of another origin is refused, whatever the host's own name is", async (t) => {
  const { url } = await attach(t);
  for (const [origin, host, status] of [
    [undefined, "club.example", 101],
    ["http://192.0.2.1:8080", "192.0.2.1:8080", 101],
    ["http://[2001:db8::1]:8080", "[2001:db8::1]:8080", 101],
    ["https://club.example", "Club.Example:443", 101],
    ["https://other.example", "club.example", 403],
    ["https://club.example.other.example", "club.example", 403],
    ["http://club.example:8081", "club.example:8080", 403],
    ["null", "club.example", 403],
    ["file://", "club.example", 403],
  ]) {
    assert.equal(await handshake(t, url, { origin, headers: { host } }), status, origin);
  }
  assert.equal(await handshake(t, `${url}/more`), 404);
});

test("a client needs a channel's name, a clean session, a keepalive and a harmless will", async (t) => {
  const relay = await attach(t);
  const channel = newChannel();
  const { game, presence } = topicsOf(channel);
  for (const options of [
    { username: undefined },
    { username: "+", will: undefined },
    { username: `${channel}\n`, will: undefined },
    { clean: false },
    { keepalive: 0 },
    { keepalive: 61 },
    { protocolVersion: 5 },
    { will: { topic: "$SYS/x", payload: "gone" } },
    { will: { topic: game, payload: "gone", retain: true } },
    { will: { topic: presence, payload: "gone", qos: 1 } },
  ]) {
    await assert.rejects(connect(t, relay, channel, options), JSON.stringify(options));
  }
});

test("a foreign subscription is refused in SUBACK, and a foreign publication by closing", async (t) => {
  const relay = await attach(t);
  const channel = newChannel();
  const player = await join(t, relay, channel);
  for (const filter of [topicsOf(newChannel()).game, "#", `tic-tac-toe/${channel}/+`, "$SYS/#"]) {
    assert.equal(await player.subscribe(filter), 128, filter);
  }
  for (const [topic, retain] of [
    ["$SYS/x/heartbeat", false],
    [`tic-tac-toe/${channel}/more`, false],
    [player.topics.presence, true],
  ]) {
    const sender = await join(t, relay, channel);
    sender.client.publish(topic, "refused", { retain });
    await sender.closed;
  }
});

test("a client cannot evict another by giving its id", async (t) => {
  const relay = await attach(t);
  const player = await join(t, relay, newChannel(), { clientId: "same" });
  await join(t, relay, newChannel(), { clientId: "same" });
  await player.move("still here");
});

test("a packet that is announced as huge is refused at its header, even byte by byte", async (t) => {
  const relay = await attach(t, { limits: { secondsToConnect: 3600 } });
  const stranger = new WebSocket(relay.url, "mqtt");
  await once(stranger, "open");
  for (const byte of header(0x10, 200_000_000)) stranger.send(Buffer.of(byte));
  await once(stranger, "close");
});

test("packet sizes are read alike however the stream is cut", () => {
  const size = fc.oneof(fc.nat(300), fc.constantFrom(16_383, 16_384));
  fc.assert(
    fc.property(
      fc.array(size),
      fc.array(fc.integer({ min: 1, max: 200 }), { minLength: 1 }),
      (sizes, cuts) => {
        const stream = Buffer.concat(
          sizes.flatMap((size) => [Buffer.from(header(0x30, size)), Buffer.alloc(size, 0xff)]),
        );
        const seen = [];
        const check = checkPacketSizes((size) => seen.push(size) > 0);
        for (let [at, turn] = [0, 0]; at < stream.length; at += cuts[turn++ % cuts.length]) {
          assert.ok(check(stream.subarray(at, at + cuts[turn % cuts.length])));
        }
        assert.deepEqual(seen, sizes);
      },
    ),
    { seed: 1 },
  );
  assert.equal(checkPacketSizes(() => true)(Buffer.of(0x30, 0x80, 0x80, 0x80, 0x80)), false);
});

test("packets of nonsense stop no other game", async (t) => {
  const relay = await attach(t);
  const player = await join(t, relay);
  const bodies = fc.array(fc.constantFrom(0, 0, 1, 2, 35, 47, 255), { maxLength: 8 });
  for (const [index, body] of fc.sample(bodies, { seed: 1, numRuns: 128 }).entries()) {
    const stranger = await connect(t, relay, newChannel());
    const type = (index % 16) * 16 + (index & 16 ? 2 : 0);
    stranger.client.on("error", () => {});
    stranger.webSocket.send(Buffer.from([...header(type, body.length), ...body]));
    stranger.webSocket.close();
    await stranger.closed;
  }
  await player.move("still here");
});

test("a client that never introduces itself is dropped", async (t) => {
  const { url } = await attach(t, { limits: { secondsToConnect: 1 } });
  await once(new WebSocket(url, "mqtt"), "close");
});

test("a rate allows a burst, then its steady share, and saves up no more than a burst", (t) => {
  let now = 0;
  t.mock.method(performance, "now", () => now);
  const rate = new Rate(20, 10);
  assert.deepEqual([rate.take(200), rate.take()], [true, false]);
  now += 500;
  assert.deepEqual([rate.take(10), rate.take(), rate.isFull()], [true, false, false]);
  now += 3_600_000;
  assert.deepEqual([rate.isFull(), rate.take(201)], [true, false]);
});

for (const [what, flood] of Object.entries({
  packets: ({ client, topics }) => client.publish(topics.presence, "x"),
  bytes: ({ client, topics }, turn) =>
    turn < 100 && client.publish(topics.presence, Buffer.alloc(MAX_MESSAGE_BYTES)),
  "WebSocket pongs": ({ webSocket }) => Array.from({ length: 10 }, () => webSocket.pong(Buffer.alloc(125))),
})) {
  test(`a flood of ${what} ends its connection, and no other`, async (t) => {
    const relay = await attach(t);
    const [flooder, player] = [await join(t, relay), await join(t, relay)];
    for (let turn = 0; turn < 3000; turn++) flood(flooder, turn);
    await assert.rejects(flooder.hello());
    await player.move("still here");
  });
}

test("an address pays for each delivery of its messages", async (t) => {
  const relay = await attach(t, { limits: { deliveriesPerSecondPerAddress: 1, burstSeconds: 100 } });
  const channel = newChannel();
  const watchers = await Promise.all(Array.from({ length: 30 }, () => join(t, relay, channel)));
  const talker = await join(t, relay, channel, from(1));
  await assert.rejects(Promise.all(Array.from({ length: 20 }, talker.hello)), CLOSED);
  await watchers[0].move("still here");
  await join(t, relay, channel, from(2));
});

test("connections are capped in all and for an address, and a closed one makes room", async (t) => {
  const relay = await attach(t, { limits: { connections: 5, connectionsPerAddress: 1 } });
  const channel = newChannel();
  const leaver = await join(t, relay, channel, from(1));
  assert.equal(await handshake(t, relay.url, from(1)), 429);
  const player = await join(t, relay, channel, from(2));
  for (let count = 0; count < 3; count++) assert.equal(await handshake(t, relay.url), 101);
  assert.equal(await handshake(t, relay.url), 503);
  leaver.webSocket.terminate();
  await player.receive("gone");
  assert.equal(await handshake(t, relay.url, from(1)), 101);
});

test("only loopback may name another address", () => {
  const addressOf = (remoteAddress, headers = {}) => limitedAddress({ socket: { remoteAddress }, headers });
  for (const loopback of ["127.0.0.1", "::1", "::ffff:127.0.0.1"])
    assert.equal(addressOf(loopback), undefined);
  for (const other of ["192.0.2.1", "::1:2", "::ffff:192.0.2.1"]) {
    assert.equal(addressOf(other, { "x-real-ip": "192.0.2.9" }), other);
  }
});

test("when retention is full a new game is refused, and the others go on", async (t) => {
  const relay = await attach(t, { limits: { retainedGames: 2, retainedGamesPerAddress: 1 } });
  const begin = async (options) => (await join(t, relay, newChannel(), options)).move("begun");
  const channel = newChannel();
  const player = await join(t, relay, channel, from(1));
  await player.move("first");
  await assert.rejects(begin(from(1)), CLOSED);
  await begin(from(2));
  await assert.rejects(begin(), CLOSED);
  await player.move("second");
  assert.deepEqual((await join(t, relay, channel)).games(), ["second"]);

  await player.move("");
  assert.deepEqual((await join(t, relay, channel)).games(), []);
  await begin(from(1));
});

test("a client that does not read is dropped, and holds nobody up", async (t) => {
  const relay = await attach(t, { limits: { packetsPerSecond: 10_000, bytesPerSecond: 100_000_000 } });
  const channel = newChannel();
  const [player, sleeper] = [await join(t, relay, channel), await join(t, relay, channel, { keepalive: 60 })];
  sleeper.webSocket.pause();
  t.after(() => sleeper.webSocket.terminate());
  // The system's own buffers take some megabytes first.
  for (let turn = 0; !player.received.some(({ text }) => text === "gone"); turn++) {
    assert.ok(turn < 2000);
    await player.move(String(turn).padEnd(MAX_MESSAGE_BYTES));
  }
});

test("a wrong limit is named", () => {
  assert.throws(
    () => limitsWith({ conections: 5 }),
    /"conections" is not a limit. The limits are connections,/,
  );
  for (const connections of [0, -1, 1.5, "5", null]) {
    assert.throws(() => limitsWith({ connections }), /connections must be a whole number above 0/);
  }
});
