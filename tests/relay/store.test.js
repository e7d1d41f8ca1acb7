/** How the embedded relay keeps games on disk. */

import assert from "node:assert/strict";
import { readdirSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import { join as pathOf } from "node:path";
import { test } from "node:test";
import { limitsWith } from "../../relay/limits.js";
import { RetainedGames } from "../../relay/retained.js";
import { Store } from "../../relay/store.js";
import { attach } from "./support/attached.js";
import { startEmbedded, temporaryFolder } from "./support/brokers.js";
import { join, newChannel } from "./support/client.js";

const DAY_MS = 86_400_000;

const play = async (t, relay, channel, text) => (await join(t, relay, channel)).move(text);
const gamesOf = async (t, relay, channel) => (await join(t, relay, channel)).games();

test("a move that was delivered survives a kill", async (t) => {
  const [relay, channel] = [await startEmbedded(t), newChannel()];
  await play(t, relay, channel, "kept");
  await relay.restart({ signal: "SIGKILL" });
  assert.deepEqual(await gamesOf(t, relay, channel), ["kept"]);
});

test("two processes can write to one store at once", async (t) => {
  const first = await startEmbedded(t);
  const second = await attach(t, { store: first.store });
  const shared = newChannel();
  const writers = [await join(t, first, shared), await join(t, second, shared)];
  const moves = (writer, seat) =>
    Array.from({ length: 100 }, (_, turn) => writer.move(`${seat} ${turn}`.padEnd(512 * (seat + 1))));
  await Promise.all(writers.flatMap(moves));

  const third = await attach(t, { store: first.store });
  assert.match((await gamesOf(t, third, shared))[0], /^[01] 99 /);
  assert.deepEqual([readdirSync(first.store), second.warnings, third.warnings], [[shared], [], []]);
});

test("a damaged game is reported and set aside, and the others load", async (t) => {
  const store = temporaryFolder(t);
  const [sound, cut, emptied] = [newChannel(), newChannel(), newChannel()];
  const first = await attach(t, { store });
  for (const channel of [sound, cut, emptied]) await play(t, first, channel, "a game");
  const remains = readFileSync(pathOf(store, cut)).subarray(0, -1);
  writeFileSync(pathOf(store, cut), remains);
  writeFileSync(pathOf(store, emptied), "");

  const second = await attach(t, { store });
  assert.deepEqual([await gamesOf(t, second, sound), await gamesOf(t, second, cut)], [["a game"], []]);
  assert.equal(second.warnings.filter((warning) => warning.includes("damaged")).length, 2);
  await play(t, second, cut, "published again");
  const aside = readdirSync(store).find((name) => name.startsWith(`${cut}.damaged`));
  assert.deepEqual(readFileSync(pathOf(store, aside)), remains);
});

test("with a store that cannot be used, the relay says so and works from memory", async (t) => {
  const store = pathOf(temporaryFolder(t), "file");
  writeFileSync(store, "not a folder");
  const [relay, channel] = [await attach(t, { store }), newChannel()];
  const warnings = [...relay.warnings];
  await play(t, relay, channel, "in memory");
  assert.deepEqual(await gamesOf(t, relay, channel), ["in memory"]);
  assert.match(warnings[0], /a restart may lose games/);
  assert.deepEqual([relay.warnings, readFileSync(store, "utf8")], [warnings, "not a folder"]);
});

test("a game expires 30 days after its last message, also while the relay is down", (t) => {
  const folder = temporaryFolder(t);
  const open = () => new RetainedGames(limitsWith(), new Store(folder, assert.fail));
  const [old, recent] = [newChannel(), newChannel()];
  const before = open();
  for (const channel of [old, recent]) before.keep(channel, Buffer.from("a game"));
  writeFileSync(pathOf(folder, "notes.txt"), "");
  for (const [name, days] of [
    [old, 31],
    [recent, 29],
    ["notes.txt", 31],
  ]) {
    const time = new Date(Date.now() - days * DAY_MS);
    utimesSync(pathOf(folder, name), time, time);
  }

  const games = open();
  assert.deepEqual([games.get(old), String(games.get(recent))], [undefined, "a game"]);
  const later = Date.now() + 2 * DAY_MS;
  t.mock.method(Date, "now", () => later);
  games.expire();
  assert.deepEqual([games.get(recent), readdirSync(folder)], [undefined, ["notes.txt"]]);
});
