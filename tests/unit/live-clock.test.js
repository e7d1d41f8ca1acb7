import assert from "node:assert/strict";
import { test } from "node:test";
import { chooseCell } from "../../www/js/actions/board.js";
import { linkOf } from "../../www/js/actions/links.js";
import { timeLeft } from "../../www/js/logic/clock.js";
import { GRACE_MS } from "../../www/js/logic/room.js";
import { claimWin, send } from "../../www/js/modes/friend/live/actions.js";
import { runLiveClock, timedOf } from "../../www/js/modes/friend/live/clock.js";
import { goOnByLink, playLiveAgain } from "../../www/js/modes/friend/opening.js";
import { createRelay, movesIn, sceneIn } from "./support/relay.js";

const MINUTE = 60_000;
const clocksIn = ({ state }) => ["X", "O"].map((mark) => timeLeft(timedOf(state.mode), mark));
const results = (...tabs) => tabs.map((tab) => sceneIn(tab).result);

/** A game of a minute and two seconds a move, in which X has moved twice and O once. `wait` lets time pass in some of the tabs. */
async function timedGame(t) {
  t.mock.timers.enable({ apis: ["Date"], now: 1_800_000_000_000 });
  const relay = createRelay();
  const [host, guest] = await relay.pair("7x7x4:&clock=1+2");
  for (const [tab, cell] of [
    [host, 24],
    [guest, 48],
    [host, 25],
  ])
    await relay.act(tab, chooseCell, cell);
  async function wait(ms, tabs, lap = 5000) {
    for (let passed = 0; passed < ms; passed += lap) {
      t.mock.timers.tick(lap);
      for (const tab of tabs) await relay.act(tab, runLiveClock, { ms: lap, at: Date.now() });
    }
  }
  return { relay, host, guest, wait };
}

test("a timed game waits for its guest", async () => {
  const relay = createRelay();
  const host = await relay.open("#mode=invite&game=3x3x3:&clock=1+0");
  await relay.act(host, chooseCell, 4);
  assert.deepEqual(movesIn(host), []);
});

test("each device times its own player, through a reload and in a second tab", async (t) => {
  const { relay, host, guest, wait } = await timedGame(t);
  await wait(10_000, [host, guest]);
  const reloaded = await guest.reload();
  await wait(5000, [reloaded]);
  const second = await relay.open(linkOf(host.state), guest.machine);
  assert.deepEqual([host, reloaded, second].map(clocksIn), [
    [64_000, 52_000],
    [64_000, 47_000],
    [64_000, 47_000],
  ]);
  await relay.act(second, chooseCell, 0);
  assert.deepEqual(clocksIn(host), [64_000, 49_000]);
});

test("a player whose time runs out loses on both devices", async (t) => {
  const { host, guest, wait } = await timedGame(t);
  await wait(MINUTE + 5000, [guest]);
  assert.deepEqual(
    [...results(host, guest), sceneIn(host).remark],
    ["win", "lose", "Your opponent’s time ran out."],
  );
});

test("a player who has vanished can be flagged only after the grace period, and learns of it on returning", async (t) => {
  const { relay, host, guest, wait } = await timedGame(t);
  guest.close();
  await wait(MINUTE + GRACE_MS, [host]);
  await relay.act(host, claimWin);
  assert.deepEqual(results(host), ["notend"]);
  await wait(5000, [host]);
  await relay.act(host, claimWin);
  const returned = await guest.reload();
  await relay.pass(2);
  assert.deepEqual(results(host, returned), ["win", "lose"]);
});

test("no win is claimed by a device that has slept, until it has been connected for the grace period", async (t) => {
  const { relay, host, guest, wait } = await timedGame(t);
  guest.close();
  await wait(10 * MINUTE, [host], 10 * MINUTE);
  await relay.act(host, claimWin);
  assert.deepEqual(results(host), ["notend"]);
  await wait(GRACE_MS, [host]);
  await relay.act(host, claimWin);
  assert.deepEqual(results(host), ["win"]);
});

test("the friend's time starts only once the relay has the move", async (t) => {
  const { relay, host, guest, wait } = await timedGame(t);
  guest.isOffline = true;
  relay.disconnect(guest);
  await relay.act(guest, chooseCell, 0);
  await wait(2 * MINUTE, [guest]);
  guest.isOffline = false;
  await relay.pass(3);
  assert.deepEqual([host, guest].map(clocksIn), [
    [64_000, 64_000],
    [64_000, 64_000],
  ]);
});

test("a claim that comes before the time can be up is refused, and does not become right by waiting", async (t) => {
  const { relay, host, guest, wait } = await timedGame(t);
  await wait(10_000, [guest]);
  await relay.act(host, (state) => send(state, state.mode, { kind: "claim" }));
  await relay.act(guest, chooseCell, 0);
  await wait(2 * MINUTE, []);
  await relay.pass(12);
  assert.deepEqual([...results(guest), movesIn(guest)], ["notend", [24, 48, 25, 0]]);
});

test("a player who is online cannot be flagged for the time that the opponent has used", async (t) => {
  const { relay, host, guest, wait } = await timedGame(t);
  await wait(30_000, [host, guest]);
  await relay.act(guest, chooseCell, 0);
  await wait(50_000, [host, guest]);
  await host.acts(
    (state) => chooseCell(state, 1),
    (state) => send(state, state.mode, { kind: "claim" }),
  );
  await relay.pass(2);
  assert.deepEqual([...results(guest), guest.said()], ["notend", ["earlyClaim"]]);
});

test("a player who has not yet moved in this game cannot be flagged", async (t) => {
  t.mock.timers.enable({ apis: ["Date"], now: 1_800_000_000_000 });
  const relay = createRelay();
  const [host, guest] = await relay.pair("3x3x3:&as=o&clock=1+0");
  host.close();
  await relay.act(guest, chooseCell, 4);
  for (let lap = 0; lap < 20; lap++) await relay.act(guest, runLiveClock, { ms: 5000, at: Date.now() });
  await relay.act(guest, claimWin);
  assert.deepEqual(results(guest), ["notend"]);
});

test("the time for which a game was handed over to links is not charged", async (t) => {
  const { relay, guest, wait } = await timedGame(t);
  guest.isOffline = true;
  relay.disconnect(guest);
  await relay.pass(3);
  await guest.act(goOnByLink);
  await wait(2 * MINUTE, [guest]);
  await guest.act(playLiveAgain);
  await wait(5000, [guest]);
  assert.deepEqual([...results(guest), clocksIn(guest)[1]], ["notend", 57_000]);
});

test("a player who is online cannot be flagged by an opponent who ignores their reply", async (t) => {
  const { relay, host, guest, wait } = await timedGame(t);
  await wait(30_000, [host, guest]);
  await relay.act(guest, chooseCell, 0);
  await wait(50_000, [host, guest]);
  await relay.act(host, chooseCell, 1);
  await guest.act(chooseCell, 2);
  await relay.act(host, (state) => send(state, state.mode, { kind: "claim" }));
  assert.deepEqual([...results(guest), guest.said()], ["notend", ["earlyClaim"]]);
});

test("an honest claim is accepted by a player who returns to a relay that has lost it", async (t) => {
  const { relay, host, guest, wait } = await timedGame(t);
  await relay.act(guest, chooseCell, 0);
  guest.close();
  await relay.act(host, chooseCell, 1);
  await wait(2 * MINUTE, [host]);
  await relay.act(host, claimWin);
  host.close();
  relay.restart({ keepsRetained: false });
  const returned = await guest.reload();
  await wait(10_000, [returned]);
  await host.reload();
  await relay.pass(3);
  assert.deepEqual(results(returned), ["lose"]);
});
